const input = document.createElement('input');
const other = document.createElement('input');
document.body.append(input, other);
for (const t of ['focus', 'blur', 'focusin', 'focusout', 'change', 'input'])
  for (const e of [input, other]) e.addEventListener(t, () => console.log(t, e === input));
input.focus();
input.value = 'x';
other.focus();
Promise.resolve().then(() => console.log('micro'));
other.remove();
console.log(document.activeElement.tagName);
