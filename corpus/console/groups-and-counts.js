console.group('outer');
console.log('two\nlines');
console.group();
console.count();
console.count('tick');
console.count();
console.countReset();
console.count();
console.groupEnd();
console.debug('debug');
console.error('not on stdout');
console.groupEnd();
console.groupEnd();
try { console.assert(1 > 2, 'failed'); console.log('went on'); } catch (error) { console.log('threw', error.message); }
