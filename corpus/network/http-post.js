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
function microtasks(count) {
  let chain = Promise.resolve();
  for (let step = 1; step <= count; step++) chain = chain.then(() => console.log('microtask ' + step));
}
const server = http.createServer((request, response) => {
  console.log(request.method + ' ' + request.url);
  watch('served', response, 'finish close');
  request.on('data', (chunk) => console.log('body ' + chunk));
  watch('incoming', request, 'end close');
  request.on('end', () => response.end(request.headers['x-name']));
  ticks(2);
  microtasks(1);
});
server.listen(0, '127.0.0.1', () => {
  const request = http.request({ host: '127.0.0.1', port: server.address().port, method: 'POST', headers: { 'X-Name': 'n' }, agent: false }, (response) => {
    console.log(response.statusCode, response.statusMessage, response.headers['content-length'], response.headers.connection);
    response.on('data', (chunk) => console.log('data ' + chunk));
    watch('response', response, 'end close');
    response.on('end', () => server.close(log('server closed')));
    ticks(3);
  });
  watch('request', request, 'socket finish close');
  request.write('a');
  request.end('b');
});
