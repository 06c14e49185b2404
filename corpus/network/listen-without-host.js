const net = require('net');
const log = (text) => () => console.log(text);
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
function microtasks(count) {
  let chain = Promise.resolve();
  for (let step = 1; step <= count; step++) chain = chain.then(() => console.log('microtask ' + step));
}
const server = net.createServer((peer) => {
  peer.on('data', (chunk) => {
    console.log('got ' + chunk);
    peer.end('pong', log('ended'));
    microtasks(1);
    ticks(1);
  });
});
server.listen(0, () => {
  const socket = net.createConnection({ port: server.address().port, host: '127.0.0.1' }, () => socket.write('ping'));
  socket.setEncoding('utf8').on('data', console.log);
  socket.on('end', () => server.close(log('closed')));
});
ticks(1);
