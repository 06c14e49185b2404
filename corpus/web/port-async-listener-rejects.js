process.on('uncaughtException', (error, origin) => console.log('uncaught', error.message, origin));
process.on('unhandledRejection', (error) => console.log('unhandled', error.message));
const { port1, port2 } = new (require('worker_threads').MessageChannel)();
port1.on('message', async () => { port1.close(); throw new Error('port'); });
port2.postMessage(1);
