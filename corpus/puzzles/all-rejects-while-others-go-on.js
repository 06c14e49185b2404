const after = (ms, name, fail) =>
  new Promise((resolve, reject) =>
    setTimeout(() => {
      console.log('settle', name);
      (fail ? reject : resolve)(name);
    }, ms)
  );
const jobs = [after(300, 'slow'), after(200, 'broken', true), after(100, 'quick')];
Promise.all(jobs).then(console.log, (reason) => console.log('all failed:', reason));
Promise.race(jobs).then((winner) => console.log('race:', winner));
Promise.all([]).then((none) => console.log(none));
Promise.race([]).then(() => console.log('never'));
