const done = () => console.log('written');
process.stdout.write('a\n', done);
process.nextTick(() => console.log('tick'));
process.stdout.write('b\n', done);
