function watched(name) {
  const iterator = [1, 2][Symbol.iterator]();
  iterator.return = () => {
    console.log('closed', name);
    return {};
  };
  return iterator;
}
for (const value of watched('last')) continue;
for (const value of watched('first')) if (value === 1) continue;
outer: for (const value of watched('labelled')) for (;;) continue outer;
console.log('end');
