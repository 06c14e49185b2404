customElements.whenDefined("x-box").then(() => console.log("defined"));
class Box extends HTMLElement {
  static observedAttributes = ["size"];
  constructor() { super(); console.log("constructor"); }
  connectedCallback() { console.log("connected", this.isConnected); }
  disconnectedCallback() { console.log("disconnected"); }
  attributeChangedCallback(name, old, value) { console.log(name, old, value); }
}
document.body.innerHTML = '<x-box size="1"></x-box>';
new MutationObserver(() => console.log("observer")).observe(document.body, { childList: true });
customElements.define("x-box", Box);
const box = document.createElement("x-box");
box.setAttribute("size", 2);
document.body.append(box);
box.remove();
console.log(new Box().tagName, customElements.get("x-box") === Box);
