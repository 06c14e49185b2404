const { Duplex, Readable, Writable } = require('stream');
class Sink extends Writable {}
const stream = new Duplex();
console.log(stream instanceof Readable, stream instanceof Writable, stream instanceof Sink);
console.log(new Sink() instanceof Writable, new Readable() instanceof Writable);
