process.on('exit', (code) => console.log('exit', code));
try {
  setTimeout(() => {
    console.log('timer');
    Promise.resolve().then(() => console.log('never'));
    throw new Error('late');
  }, 10);
} catch (error) {
  console.log('caught');
} finally {
  console.log('finally');
}
setTimeout(() => console.log('too late'), 200);
