const start = performance.now();
setTimeout(() => console.log('timer'), 200);
setImmediate(() => console.log('immediate'));
while (Math.floor((performance.now() - start) / 1000) < 1);
console.log('waited');
