let reported = 0, handled = 0;
process.on('unhandledRejection', () => { reported++; });
process.on('rejectionHandled', () => { handled++; });
process.on('exit', () => console.log(reported, handled));
const promises = Array.from({ length: 300 }, () => Promise.reject(1));
setTimeout(() => promises.forEach((promise) => promise.catch(() => {})), 5);
