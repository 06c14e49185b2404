setImmediate(() => {
  console.log('i');
  Promise.reject(new Error('x'));
  setTimeout(() => console.log('timer'), 1);
  const until = Date.now() + 5;
  while (Date.now() < until)
    ;
});
