const emitter = new (require('events'))();
for (const act of [() => emitter.on('a', 5), () => emitter.on('a', {}), () => emitter.emit('error', 'text')]) {
  try { act(); } catch (error) { console.log('message:', error.message); }
}
try { require('util').promisify(); } catch (error) { console.log(error.name, error.code); }
