const order = [];
setTimeout(() => order.push('timer'), 0);
setImmediate(() => order.push('immediate'));
require('crypto');
process.on('exit', () => console.log(order.join(', ')));
