class Store extends EventTarget {
  set(value) { return this.dispatchEvent(new CustomEvent("set", { detail: value, cancelable: true })); }
}
const store = new Store();
store.addEventListener("set", (event) => {
  console.log("first", event.detail);
  if (event.detail === 1) console.log("inner", store.set(2));
  else event.stopImmediatePropagation();
  try { store.dispatchEvent(event); } catch (error) { console.log(error.name); }
});
store.addEventListener("set", (event) => event.preventDefault(), { passive: true });
store.addEventListener("set", (event) => console.log("last", event.detail, event.defaultPrevented, event.target === store));
store.addEventListener("set", () => console.log("capture"), true);
console.log("outer", store.set(1));
