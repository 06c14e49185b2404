process.on('warning', (warning) => console.log(warning.name, warning.message.slice(0, 8)));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('before'));
process.emitWarning('careful', 'Custom');
process.nextTick(() => console.log('after'));
process.env.MODE = 1;
console.log(typeof process.env.MODE, process.argv.length);
