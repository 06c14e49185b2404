const a = AbortSignal.timeout(100), f = () => console.log('a');
a.addEventListener('abort', f); a.removeEventListener('abort', f);
AbortSignal.any([AbortSignal.timeout(40)]).onabort = () => console.log('any');
process.on('exit', () => console.log('exit', a.aborted));
