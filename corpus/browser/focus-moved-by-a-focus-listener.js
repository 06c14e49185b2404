const a = document.body.appendChild(document.createElement('input')),
      b = document.body.appendChild(document.createElement('input'));
a.onblur = () => {
  console.log('blur', document.activeElement.tagName);
  Promise.resolve().then(() => console.log('micro'));
};
a.onfocus = () => {
  console.log('focus a');
  b.focus();
};
b.onfocus = () => console.log('focus b');
document.addEventListener('focusin', (e) => console.log('focusin', e.target === a));
a.focus();
console.log(document.activeElement === b);
