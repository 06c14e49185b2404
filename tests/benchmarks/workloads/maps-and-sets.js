class Cache {
  constructor(limit) {
    this.limit = limit;
    this.entries = new Map();
  }
  get(key) {
    const value = this.entries.get(key) ?? key * 2;
    this.entries.delete(key);
    this.entries.set(key, value);
    if (this.entries.size > this.limit) this.entries.delete(this.entries.keys().next().value);
    return value;
  }
}
const cache = new Cache(500);
let total = 0;
for (let i = 0; i < 200000; i++) total += cache.get((i * 7919) % 1009);
for (let round = 0; round < 400; round++) {
  const seen = new Set();
  for (const [key, value] of cache.entries) seen.add((key + value) % 300);
  for (const value of seen) total += value;
  total += [...new Set([...seen, 1, 2])].length;
}
console.log(total);
