function* numbers(name) {
  try {
    yield 1;
    yield 2;
  } finally {
    console.log('closed', name);
  }
}
function leave() {
  outer: for (const a of numbers('outer')) {
    for (const b of numbers('inner')) {
      try {
        if (a === 1) continue outer;
        return 'returned';
      } finally {
        console.log('finally', a, b);
        dropped: try {
          return 'dropped';
        } finally {
          break dropped;
        }
      }
    }
  }
}
console.log(leave());

const refuses = {
  [Symbol.iterator]: () => ({ next: () => ({}), return() { throw 'from return'; } }),
};
try {
  for (const item of refuses) {
    try {
      break;
    } catch (error) {
      console.log('inner catch');
    }
  }
} catch (error) {
  console.log('outer catch', error);
}
