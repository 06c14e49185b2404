class Money { toString() { return '5 EUR'; } }
console.log('%s|%s|%s|%s', -0, { a: { b: 1 } }, new Money(), { [Symbol.toPrimitive]: () => 'primitive' });
console.log('%d|%i|%f|%j', '0x10', '12.7px', '1.5e1', { a: [1] });
console.log('%c styled', 'color: red');
console.log('100%', 'and %s');
console.log('%s and %s', 'one');
console.log('text', -0, function run() {}, Symbol('s'));
console.log(1, 'after a number');
const cycle = {};
cycle.self = cycle;
console.log('%j', cycle);
console.log('%o', [1, { a: new Set([2]) }]);
try { console.log('%d', Symbol('s')); } catch (error) { console.log(error.name); }
