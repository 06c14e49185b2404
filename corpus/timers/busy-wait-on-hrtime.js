setTimeout(() => console.log('due during the spins'), 20);
setTimeout(() => console.log('due later'), 1500);
let start = process.hrtime();
while (process.hrtime(start)[1] < 50e6);
console.log('nanoseconds');
start = process.hrtime();
for (;;) {
  const [seconds, nanoseconds] = process.hrtime(start);
  if (seconds * 1e3 + nanoseconds / 1e6 >= 50) break;
}
console.log('both parts');
start = process.hrtime();
while (process.hrtime(start)[0] < 1) {}
console.log('seconds');
setTimeout(() => console.log('set after the spins'), 50);
