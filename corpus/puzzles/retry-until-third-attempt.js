let attempts = 0;
function flaky() {
  attempts++;
  console.log('attempt', attempts);
  return attempts < 3 ? Promise.reject(new Error('fail ' + attempts)) : Promise.resolve('ok');
}
function retry(task, left) {
  return task().catch((error) => {
    console.log('caught', error.message);
    if (left === 0) throw error;
    return retry(task, left - 1);
  });
}
retry(flaky, 3).then((value) => console.log('result', value));
Promise.resolve().then(() => console.log('a')).then(() => console.log('b')).then(() => console.log('c'));
