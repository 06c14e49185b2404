const framed = (error) => Object.assign(error, { stack: error + '\n    at run (main.js:1:1)' });
class QueueError extends Error {}
class Failure extends Error {}
console.log(framed(new QueueError('full')));
console.log(framed(new Failure('odd')));
console.log(Object.assign(framed(new Error('lost')), { code: 7 }));
console.log({ nested: framed(new TypeError('deep')) });
const named = new Error('renamed');
named.name = 'Timeout';
console.log(framed(named));
console.log(framed(new Error('outer', { cause: 'inner' })));
console.log([Object.assign(new Error('bare'), { stack: 'Error: bare' })]);
console.log('failed: %s', framed(new Error('as text')));
