const { promisify, callbackify } = require('util');
const sleep = promisify(setTimeout);
const old = callbackify(async function load(x) { if (!x) throw null; return x * 2; });
console.log(old.name, old.length, sleep.name);
old(0, (e) => console.log(e.code, e.reason));
old(2, (e, v) => console.log(e, v));
sleep(10, 'v').then(console.log);
promisify((cb) => { cb(null, 1); cb(new Error('late')); console.log('sync'); })().then(console.log);
