class Counter extends HTMLElement {
  static observedAttributes = ['n'];
  constructor() { super(); console.log('constructor'); }
  connectedCallback() { console.log('connected'); queueMicrotask(() => console.log('micro')); }
  disconnectedCallback() { console.log('disconnected'); }
  attributeChangedCallback(n, o, v) { console.log('attr', o, v); }
}
customElements.whenDefined('x-counter').then(() => console.log('defined'));
customElements.define('x-counter', Counter);
const box = document.createElement('div');
box.innerHTML = '<x-counter n="1"></x-counter>';
console.log('parsed');
document.body.append(box);
console.log('appended');
const copy = box.firstChild.cloneNode();
console.log('cloned');
document.body.append(box.firstChild);
console.log('moved');
