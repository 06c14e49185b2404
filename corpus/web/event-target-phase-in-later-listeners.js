const target = new EventTarget();
const show = (e) => console.log(e.currentTarget === target, e.target === target, e.eventPhase, e.composedPath().length);
target.addEventListener('x', show);
target.addEventListener('x', (e) => show(e));
const event = new Event('x');
target.dispatchEvent(event);
show(event);
