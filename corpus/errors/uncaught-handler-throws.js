process.on('exit', (code) => console.log('exit ' + code));
process.on('uncaughtExceptionMonitor', (error, origin) => console.log('monitor', error.message, origin));
process.on('uncaughtException', (error, origin) => {
  console.log('handler', error.message, origin);
  throw new Error('second');
});
setImmediate(() => {
  throw new Error('first');
});
