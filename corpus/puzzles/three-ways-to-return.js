const ready = Promise.resolve();
async function plain() {
  return 'plain';
}
async function promised() {
  return ready.then(() => 'promised');
}
async function awaited() {
  await ready;
  return 'awaited';
}
[promised, awaited, plain].forEach((f) => f().then(console.log));
ready.then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3)).then(() => console.log(4));
