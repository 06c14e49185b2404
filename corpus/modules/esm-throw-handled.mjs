process.on('uncaughtException', (error, origin) => console.log('handler', error.message, origin));
process.on('unhandledRejection', () => console.log('unhandled'));
process.nextTick(() => console.log('tick'));
let ruler = Promise.resolve();
for (let i = 1; i <= 16; i++) ruler = ruler.then(() => console.log(i));
setImmediate(() => console.log('immediate'));
throw new Error('stop');
