const timer = setTimeout(() => {
  console.log('fired');
  if (later === undefined) later = setImmediate(() => timer.refresh());
}, 1);
let later;
