const target = new EventTarget();
target.addEventListener('x', (e) => {
  try {
    target.dispatchEvent(e);
  } catch (error) { console.log(error.name, error.code); }
});
target.dispatchEvent(new Event('x'));
target.addEventListener('p', (e) => {
  e.preventDefault();
  console.log(e.defaultPrevented);
}, { passive: true });
console.log(target.dispatchEvent(new Event('p', { cancelable: true })));
