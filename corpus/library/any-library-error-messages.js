const revocable = Proxy.revocable({}, {});
revocable.revoke();
const attempts = [
  () => Object.keys(null),
  () => Object.create(1),
  () => Object.defineProperty(1, "a", {}),
  () => Object.defineProperty({}, "a", { get: 1 }),
  () => Object.defineProperty(Object.freeze({ a: 1 }), "a", { value: 2 }),
  () => Object.setPrototypeOf(Object.freeze({}), {}),
  () => Object.fromEntries([1]),
  () => Function.prototype.bind.call(1),
  () => new Array(-1),
  () => Array.from(undefined),
  () => [].reduce((a, b) => a + b),
  () => [1].map(undefined),
  () => [].map.call(null),
  () => Object.freeze([1]).push(2),
  () => Object.freeze([1]).pop(),
  () => Object.freeze([2, 1]).sort(),
  () => new Symbol(),
  () => Map(),
  () => new Map([1]),
  () => new Set(1),
  () => Map.prototype.get.call({}),
  () => new WeakMap().set(1, 1),
  () => Reflect.ownKeys(1),
  () => new Proxy(1, {}),
  () => revocable.proxy.a,
  () => new Proxy(Object.freeze({ a: 1 }), { get: () => 2 }).a,
  () => new Uint16Array(new ArrayBuffer(3)),
  () => new DataView(new ArrayBuffer(1)).getInt16(0),
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(`${error}`);
  }
}
