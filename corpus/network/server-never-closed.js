const net = require('net');
const log = (text) => () => console.log(text);
net.createServer().listen(0, '127.0.0.1', log('listening'));
