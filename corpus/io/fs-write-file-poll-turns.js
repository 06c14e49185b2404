function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
const fs = require('fs');
const path = require('os').tmpdir() + '/loopcast-corpus-' + process.pid;
function nextTurn(turn) {
  setImmediate(() => {
    console.log('turn ' + turn);
    if (turn < 4) nextTurn(turn + 1);
  });
  spin(40);
}
fs.writeFile(path, 'text', (error) => {
  console.log('written', error, fs.readFileSync(path, 'utf8'), fs.statSync(path).size);
  fs.unlinkSync(path);
  console.log(fs.existsSync(path));
});
nextTurn(1);
