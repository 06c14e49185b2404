let count = 0;
const later = () => queueMicrotask(() => { count++; });
const { port1, port2 } = new MessageChannel();
port1.onmessage = onunhandledrejection = later;
for (let index = 0; index < 200; index++) addEventListener('load', () => later());
setTimeout(() => { for (let index = 0; index < 400; index++) port2.postMessage(1); }, 200);
setTimeout(() => { for (let index = 0; index < 1500; index++) Promise.reject(1); }, 600);
setTimeout(() => console.log(count), 2000);
