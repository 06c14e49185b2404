process.on('uncaughtException', (error, origin) => console.log('uncaught', error.message, origin));
process.on('unhandledRejection', (error) => console.log('unhandled', error.message));
const target = new EventTarget();
target.addEventListener('x', async () => { throw new Error('async'); });
target.addEventListener('x', () => ({ then(a, b) { console.log('then', typeof a, typeof b); } }));
target.dispatchEvent(new Event('x'));
Promise.resolve()
    .then(() => {
      console.log('m1');
      process.nextTick(() => console.log('tick'));
    })
    .then(() => console.log('m2'));
setImmediate(() => console.log('immediate'));
