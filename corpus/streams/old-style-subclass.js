const { Readable } = require('stream');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
function Source() {
  Readable.call(this);
}
require('util').inherits(Source, Readable);
Source.prototype._read = function () {
  this.push('a');
  this.push(null);
};
const source = new Source();
watch('source', source, 'data end close');
console.log(source instanceof Readable, source.readable);
ticks(3);
