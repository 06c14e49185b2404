const http = require('http');
const log = (text) => () => console.log(text);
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
const server = http.createServer((request, response) => {
  console.log(request.method + ' ' + request.url);
  watch('served', response, 'finish close');
  watch('incoming', request, 'end close');
  response.statusCode = 404;
  response.end();
  ticks(5);
});
server.listen(0, '127.0.0.1', () => {
  const request = http.get(`http://127.0.0.1:${server.address().port}/path?a=1`, (response) => {
    console.log(response.statusCode, response.statusMessage, response.headers['content-length'], response.headers.connection);
    response.on('data', (chunk) => console.log('data ' + chunk));
    watch('response', response, 'end close');
    response.on('end', () => server.close(log('server closed')));
    ticks(3);
  });
  watch('request', request, 'socket finish close');
  turns(6);
});
