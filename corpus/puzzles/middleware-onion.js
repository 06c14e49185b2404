const layers = ['auth', 'cache', 'route'].map((name) => async (next) => {
  console.log('in', name);
  if (name === 'cache') next();
  else await next();
  console.log('out', name);
});
function dispatch(index) {
  if (index === layers.length) return new Promise((resolve) => setTimeout(resolve, 10));
  return layers[index](() => dispatch(index + 1));
}
dispatch(0).then(() => console.log('responded'));
console.log('dispatched');
