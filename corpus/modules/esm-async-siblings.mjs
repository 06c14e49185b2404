import './parts/slow.mjs';
import './parts/after-quick.mjs';
import './parts/counter.mjs';
console.log('main');
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
