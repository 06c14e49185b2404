const http = require('http');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
const server = http.createServer((request, response) => response.end(request.url));
watch('server', server, 'connection request close');
const fetchText = (path) =>
  new Promise((resolve) => {
    http.get({ host: '127.0.0.1', port: server.address().port, path }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk) => (text += chunk)).on('end', () => resolve(text));
    });
  });
server.listen(0, '127.0.0.1', async () => {
  console.log(await fetchText('/one'));
  console.log(await fetchText('/two'));
  server.close();
});
