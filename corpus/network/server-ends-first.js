const net = require('net');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function turns(count, done = 1) {
  setImmediate(() => {
    console.log('turn ' + done);
    if (done < count) turns(count, done + 1);
  });
}
const server = net.createServer((peer) => {
  console.log('connection');
  watch('peer', peer, 'data end finish close');
  peer.end('bye');
  server.close();
});
watch('server', server, 'close');
server.listen(0, '127.0.0.1', () => {
  const socket = net.connect(server.address().port, '127.0.0.1');
  watch('socket', socket, 'connect ready data end finish close');
  socket.resume();
  turns(7);
});
