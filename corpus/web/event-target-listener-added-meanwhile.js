const target = new EventTarget();
target.addEventListener('x', () => {
  console.log('a');
  target.addEventListener('x', () => console.log('from a'));
}, { once: true });
target.addEventListener('x', () => { console.log('b'); }, { once: true });
target.dispatchEvent(new Event('x'));
console.log('--');
target.addEventListener('y', () => {
  console.log('c');
  target.addEventListener('y', () => console.log('from c'));
});
target.dispatchEvent(new Event('y'));
console.log('--');
const gone = () => console.log('gone');
target.addEventListener('z', () => {
  target.removeEventListener('z', gone);
  target.addEventListener('z', () => console.log('from z'));
});
target.addEventListener('z', gone);
target.dispatchEvent(new Event('z'));
