let ruler = Promise.resolve();
for (let i = 1; i <= 14; i++) ruler = ruler.then(() => console.log('step ' + i));
const report = (label) => [(value) => console.log(label, value), (error) => console.log(label, 'rejects', error)];

(async () => {
  rows: for (let i = 0; i < 3; i++) {
    for (const cell of ['a', 'b']) {
      try {
        await cell;
        if (i === 0) continue rows;
        if (i === 1) break rows;
      } finally {
        console.log('finally', i, await cell);
      }
    }
  }
  done: {
    await 0;
    break done;
  }
  return 'labels';
})().then(...report('loops'));

(async () => {
  try {
    try {
      return await Promise.reject('first');
    } catch (error) {
      await 0;
      throw error + ', again';
    } finally {
      console.log('inner finally');
    }
  } finally {
    await Promise.resolve();
  }
})().then(...report('try'));

(async () => {
  let left = 2;
  do {
    if (await left) console.log('left', left);
    else return Promise.resolve('a promise');
  } while (left--);
})().then(...report('do'));

(async () => {
  try { return 'early'; } finally { Promise.resolve().then(() => console.log('queued in finally')); }
})().then(...report('no await'));
