const net = require('net');
const log = (text) => () => console.log(text);
const server = net.createServer().listen(0, '127.0.0.1', () => console.log(server.listening));
server.unref();
console.log(server.listening, server.address());
process.on('exit', log('exit'));
