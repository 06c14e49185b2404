const net = require('net');
const log = (text) => () => console.log(text);
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
function turns(count, done = 1) {
  setImmediate(() => {
    console.log('turn ' + done);
    if (done < count) turns(count, done + 1);
  });
}
let accepted;
const server = net.createServer((peer) => (accepted = peer).on('close', log('peer close')));
server.listen(0, '127.0.0.1', () => {
  const socket = net.connect(server.address().port, '127.0.0.1', () => {
    socket.on('close', () => {
      console.log('socket close');
      ticks(1);
    });
    accepted.destroy();
    socket.destroy();
    server.close(log('server closed'));
    turns(2);
  });
});
