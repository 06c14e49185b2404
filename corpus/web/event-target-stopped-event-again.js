const target = new EventTarget();
target.addEventListener('x', (e) => { console.log('a'); e.stopImmediatePropagation(); });
target.addEventListener('x', (e) => console.log('b'));
const event = new Event('x');
target.dispatchEvent(event);
target.dispatchEvent(event);
const other = new Event('x'); other.stopPropagation();
console.log('--'); target.dispatchEvent(other); console.log(other.cancelBubble);
