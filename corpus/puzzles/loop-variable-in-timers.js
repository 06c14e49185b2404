for (var i = 0; i < 2; i++) {
  setTimeout(() => console.log('var', i));
  setTimeout(console.log, 0, 'argument', i);
}
for (let j = 0; j < 4; j++) {
  setTimeout(() => console.log('let', j));
  j++;
}
let k;
for (k = 0; k < 2; k++) Promise.resolve().then(() => console.log('outer let', k));
