const net = require('net');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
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
const server = net.createServer((peer) => {
  console.log('connection');
  watch('peer', peer, 'data end finish close');
  peer.destroy();
  server.close();
});
watch('server', server, 'close');
server.listen(0, '127.0.0.1', () => {
  const socket = net.connect(server.address().port, '127.0.0.1');
  watch('socket', socket, 'connect ready data end finish close');
  socket.on('end', () => ticks(2));
  turns(7);
});
