const start = process.hrtime();
setTimeout(() => {
  const [seconds, nanoseconds] = process.hrtime(start);
  console.log(seconds * 1e3 + nanoseconds / 1e6 > 40);
}, 60);
