// Each stream repeats itself for a long time, while it uses up something that no instruction tests.
const { Readable } = require('stream');
const many = () => Array.from({ length: 2000 }, (_, index) => index + 1);
const drain = (name, stream) => new Promise((resolve) => stream.on('end', resolve).resume()).then(() => console.log(name));
const queue = many().concat(null);
const full = new Readable({ objectMode: true, read() {} });
for (const chunk of Array(2000).fill('x').concat(null)) full.push(chunk);
drain('queue', new Readable({ objectMode: true, read() { this.push(queue.shift()); } }))
  .then(() => drain('array', Readable.from(Array(2000).fill('x'))))
  .then(() => drain('buffer', full));
