const div = document.body.appendChild(document.createElement('div'));
const p = div.appendChild(document.createElement('p'));
p.addEventListener('x', () => {
  console.log('p');
  p.remove();
  div.remove();
});
for (const t of [div, document.body, document, window])
  t.addEventListener('x', (e) => console.log(e.composedPath().length, e.detail.n++, window.event === e));
p.dispatchEvent(new CustomEvent('x', { bubbles: true, detail: { n: 0 } }));
window.addEventListener('y', () => console.log('bubble'));
window.addEventListener('y', () => console.log('capture'), true);
window.dispatchEvent(new Event('y'));
document.addEventListener('touchstart', (e) => {
  e.preventDefault();
  console.log(e.defaultPrevented);
});
document.dispatchEvent(new Event('touchstart', { cancelable: true }));
