const a = new AbortController();
const any = AbortSignal.any([a.signal]);
any.addEventListener('abort', () => console.log('any'));
a.signal.addEventListener('abort', () => console.log('a', any.aborted));
const t = new EventTarget();
a.signal.addEventListener('abort', () => t.dispatchEvent(new Event('x')));
t.addEventListener('x', () => console.log('x'), { signal: a.signal });
a.abort();
