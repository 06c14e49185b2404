export let count = 0;
export function increase() { count++; }
export default 'counter';
console.log('counter');
Promise.resolve().then(() => console.log('microtask of counter'));
