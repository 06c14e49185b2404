const EventEmitter = require('events');
process.on('unhandledRejection', (error) => console.log('unhandled', error.message));
const emitter = new EventEmitter({ captureRejections: true });
emitter.on('go', async () => { throw new Error('late'); });
emitter.on('error', (error) => console.log('error event', error.message));
emitter.emit('go');
Promise.resolve().then(() => console.log(1)).then(() => process.nextTick(() => console.log('tick')));
setImmediate(() => console.log('immediate'));
