const timers = require('timers/promises');
const controller = new AbortController();
timers.setTimeout(500, 'late', { signal: controller.signal }).catch((error) => console.log(error.name));
controller.abort();
let ruler = Promise.resolve();
for (let i = 1; i <= 7; i++) ruler = ruler.then(() => console.log('step ' + i));
timers.setTimeout(500, 'unreferenced', { ref: false }).then(console.log);
