const cache = new Map();
function lookup(key) {
  if (!cache.has(key)) {
    cache.set(key, new Promise((resolve) => {
      console.log('loading', key);
      setTimeout(resolve, 10, { key, hits: 0 });
    }));
  }
  return cache.get(key);
}
lookup('a').then((entry) => console.log('first', ++entry.hits));
lookup('a').then((entry) => {
  lookup('a').then(() => console.log('third', entry));
  console.log('second', ++entry.hits);
});
console.log(cache);
