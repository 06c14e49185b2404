async function pick() {
  try {
    console.log('try');
    return await Promise.reject(new Error('lost'));
  } catch (error) {
    console.log('catch', error.message);
    return 'from catch';
  } finally {
    await null;
    console.log('finally');
    return 'from finally';
  }
}
pick().then(console.log);
Promise.resolve('kept').finally(() => 'dropped').then(console.log);
