const { exec } = require('child_process');
exec('sleep 0.6', () => console.log('child'));
setTimeout(() => console.log('early timer'), 200);
setTimeout(() => console.log('late timer'), 1500);
