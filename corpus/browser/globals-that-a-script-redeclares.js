var event = "mine", length = 3, self = 1, parent = 2, origin = 3, closed = 4;
console.log(event, length, self, parent, origin, closed);
function show() { return this.name + "|" + this.length; }
console.log(show(), { name: "object", show }.show());
implicit = 1;
console.log(delete window.implicit, delete window.length, typeof implicit, "show" in window, String(window));
console.log(window instanceof Window, document instanceof Node, frames === window, typeof Buffer);
setTimeout({ name: "lost", say() { console.log(this === window); } }.say);
