const http = require('http');
const log = (text) => () => console.log(text);
let left = 2;
const server = http.createServer((request, response) => {
  console.log('request ' + request.url);
  request.pipe(response);
});
server.listen(0, '127.0.0.1', () => {
  for (const path of ['/a', '/b']) {
    const options = { host: '127.0.0.1', port: server.address().port, method: 'PUT', path, agent: false };
    http.request(options, (response) => {
      response.on('data', (chunk) => console.log('data ' + chunk));
      response.on('end', () => --left === 0 && server.close(log('closed')));
    }).end(path);
  }
});
