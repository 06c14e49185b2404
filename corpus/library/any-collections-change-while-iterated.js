const map = new Map([["a", 1], ["b", 2], ["c", 3]]);
for (const [key, value] of map) {
  console.log(key, value);
  if (key === "a") map.delete("b");
  if (key === "c" && value === 3) map.set("b", 4);
}

const numbers = new Set(Array.from({ length: 100 }, (_, i) => i));
const cursor = numbers.values();
cursor.next();
for (let i = 0; i < 97; i++) numbers.delete(i);
console.log(cursor.next().value);
numbers.clear();
numbers.add("after clear");
console.log(cursor.next().value, cursor.next().done);
numbers.add("too late");
console.log(cursor.next().done);

console.log([...new Set([0, -0, NaN, NaN, "0", 0.5 + 0.5, 1, "a" + "b", "ab", {}, {}])]);
const key = {};
const weak = new WeakMap([[key, "held"]]);
console.log(weak.get(key), weak.has({}), weak.delete(key), weak.get(key));
