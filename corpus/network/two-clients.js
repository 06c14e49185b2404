const net = require('net');
function turns(count, done = 1) {
  setImmediate(() => {
    console.log('turn ' + done);
    if (done < count) turns(count, done + 1);
  });
}
let left = 2;
const server = net.createServer((peer) => {
  console.log('connection');
  peer.on('data', (chunk) => console.log('got ' + chunk));
  if (--left === 0) server.close();
});
server.listen(0, '127.0.0.1', () => {
  for (const name of ['a', 'b']) {
    const socket = net.connect({ port: server.address().port, host: '127.0.0.1' }, () => {
      console.log('connect ' + name);
      socket.end(name);
    });
  }
  turns(3);
});
