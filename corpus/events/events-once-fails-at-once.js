const { once, EventEmitter } = require('events');
const c = new AbortController();
c.abort();
try {
  once(new EventEmitter(), 'x', { signal: c.signal }).catch((e) => console.log('rejected', e.name));
} catch (e) { console.log('threw', e.name); }
try {
  once(5, 'x').catch((e) => console.log('rejected', e.name));
} catch (e) { console.log('threw', e.name); }
