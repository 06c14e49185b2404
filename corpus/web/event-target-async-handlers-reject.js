process.on('uncaughtException', (error, origin) => console.log('uncaught', error.message, origin));
process.on('unhandledRejection', (error) => console.log('unhandled', error.message));
const c = new AbortController();
c.signal.onabort = async () => { throw new Error('handler'); };
c.abort();
const target = new EventTarget();
target.addEventListener('x', { async handleEvent() { throw new Error('object'); } });
target.dispatchEvent(new Event('x'));
