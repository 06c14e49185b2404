const http = require('http');
const log = (text) => () => console.log(text);
const server = http.createServer(async (request, response) => {
  console.log('request');
  await null;
  response.setHeader('X-Id', 1);
  response.write('a');
  await new Promise(setImmediate);
  response.end(log('sent'));
  console.log(response.headersSent, response.finished);
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port }).on('response', (response) => {
    console.log(response.headers['x-id'], response.headers['transfer-encoding']);
    response.on('data', (chunk) => console.log('data ' + chunk)).on('end', () => server.close(log('closed')));
  });
});
