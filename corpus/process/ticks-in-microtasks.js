function round(name) {
  Promise.resolve().then(() => {
    console.log(name + ' promise');
    process.nextTick(() => console.log(name + ' tick'));
    Promise.resolve().then(() => console.log(name + ' inner promise'));
  });
  Promise.resolve().then(() => console.log(name + ' second promise'));
}
round('script');
setImmediate(round, 'immediate');
