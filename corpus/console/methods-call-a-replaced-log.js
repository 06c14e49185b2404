const log = console.log;
console.log = (...values) => log('>', ...values);
console.info('direct');
console.group('label');
console.count();
