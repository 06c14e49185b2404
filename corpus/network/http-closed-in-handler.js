const http = require('http');
const log = (text) => () => console.log(text);
function microtasks(count) {
  let chain = Promise.resolve();
  for (let step = 1; step <= count; step++) chain = chain.then(() => console.log('microtask ' + step));
}
const server = http.createServer((request, response) => {
  response.end('body');
  server.close(log('closed'));
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) => {
    response.resume().on('end', log('end'));
    setImmediate(log('immediate'));
    microtasks(1);
  });
});
