const start = process.hrtime.bigint();
setTimeout(() => console.log('timer'), 20);
setImmediate(() => console.log('immediate'));
while (process.hrtime.bigint() - start < 50000000n);
console.log('waited');
