// Ropes that share a buffer, and slices of them.
let text = 'x'.repeat(200);
const earlier = [];
for (let i = 0; i < 6; i++) {
  text += i;
  earlier.push(text, text + '!', text.slice(150));
  text[0];
}
console.log(earlier.map((each) => each.length + each.slice(-3)).join());

// A loop must see a replaced `next`.
const proto = Object.getPrototypeOf(new Set().values());
const { next } = proto;
proto.next = function () {
  const result = next.call(this);
  return result.done ? result : { value: result.value * 2 };
};
console.log([...new Set([1, 2])]);
proto.next = next;

// One site, and objects of several kinds with one prototype.
const read = (object) => [object.length, object.NaN, typeof object.stack];
Int16Array.prototype.NaN = 'inherited';
const asError = Reflect.construct(Error, [], Int16Array);
Object.defineProperty(Int16Array.prototype, 'length', { value: 7 });
console.log(read(Object.create(Int16Array.prototype)), read(new Int16Array(2)), read(asError));

// A property that appears on a prototype after it was found missing.
const base = {};
const child = Object.create(Object.create(base));
const key = 'late';
console.log(child[key], key in child);
Object.defineProperty(base, key, { get: () => 'found', set: (value) => console.log('setter', value) });
child[key] = 1;
console.log(child[key], Object.keys(child));

// Fields on whatever the base class returns.
class Returns {
  constructor(object) {
    return object;
  }
}
const Stamps = class extends Returns {
  mark = 1;
};
for (const target of [{}, {}, Object.freeze({}), new Proxy({}, { defineProperty: () => (console.log('trap'), true) })]) {
  try {
    console.log(new Stamps(target).mark);
  } catch (error) {
    console.log(error.name);
  }
}

// An error in a chain of prototypes does not hide a cycle.
const error = new Error();
const below = Object.setPrototypeOf(error, {});
console.log(Reflect.setPrototypeOf(Object.getPrototypeOf(below), Object.create(error)));

const copy = { ...{ a: 1, get b() { return 2; } } };
console.log(copy, [NaN, , 0].includes(NaN), [NaN, , 0].indexOf(undefined), [1, 2.5 - 0.5].indexOf(2));
console.log(-0 * 5, 0 * -5, (2 ** 40 + 3) % 8, -8 % 4, 2 ** 32 + 5 >>> 0, Math.max(0, -0), Number('007'));
console.log('a1b22c'.split(/(\d)/, 4), 'abc'.replace(/x*/g, '-'), 'a,b'.split(/(?:)/), RegExp.lastMatch);
