const { setTimeout: sleep } = require('timers/promises');
sleep('5', 'text').then(console.log, (e) => console.log(e.code));
sleep(30, 'v', null).then(console.log, (e) => console.log(e.code));
sleep(60, 'w', { signal: {} }).then(console.log, (e) => console.log(e.code));
