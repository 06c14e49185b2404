const note = (text) => (console.log(text), text);
class Base {
  static kind = note('static field');
  tag = note('base field');
  constructor() {
    note('base constructor sees ' + this.tag);
  }
}
class Derived extends Base {
  #count = 0;
  tag = note('derived field');
  bump = () => console.log(++this.#count, this.tag);
  static {
    note('static block sees ' + this.kind);
  }
}
const { bump } = new Derived();
setTimeout(bump);
queueMicrotask(bump);
