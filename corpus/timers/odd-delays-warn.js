process.on('warning', (w) => console.log(w.name));
setTimeout(() => console.log('neg'), -1);
setTimeout(() => console.log('neg'), -2);
setTimeout(() => console.log('nan'), 'x');
setTimeout(() => console.log('undefined'));
