const { inspect } = require('util');
class Queue {
  constructor(items) { this.items = items; }
  [inspect.custom](depth, options) { return `Queue<${depth}> ` + options.stylize(this.items.join('\n'), 'special'); }
}
console.log(new Queue([1]), { nested: new Queue([1, 2]) });
console.log({ [inspect.custom]: () => ({ replaced: true }) });
console.log({ [Symbol.for('nodejs.util.inspect.custom')]: () => 'registered' });
console.log({ inspect: () => 'old style' });
console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null });
console.dir({ a: { b: 1 } }, { depth: 0 });
console.log(JSON.stringify(inspect({ a: [1, 'two', null, undefined] }, { colors: true })));
console.log(inspect({ long: 'x'.repeat(30), list: [1, 2, 3] }, { breakLength: 20, maxArrayLength: 2 }));
console.log(inspect({ a: { b: { c: { d: 1 } } } }, false, null));
console.log(inspect('x'.repeat(10002)).slice(-24));
inspect.defaultOptions.depth = 0;
console.log({ a: { b: 1 } });
