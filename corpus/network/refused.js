const net = require('net');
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
const server = net.createServer().listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  server.close((error) => console.log('closed ' + error));
  server.close((error) => console.log('again ' + error.code));
  const socket = net.connect(port, '127.0.0.1');
  socket.on('error', (error) => console.log(error.code));
  socket.on('close', (hadError) => console.log('close ' + hadError));
  ticks(2);
  turns(2);
});
