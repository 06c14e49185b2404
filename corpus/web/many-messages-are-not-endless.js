let count = 0;
const channels = Array.from({ length: 100 }, () => new MessageChannel());
for (const { port1, port2 } of channels) {
  port1.onmessage = () => queueMicrotask(() => { count++; });
  port2.postMessage(1);
}
for (let index = 0; index < 300; index++) channels[0].port2.postMessage(1);
setTimeout(() => {
  console.log(count);
  for (const { port1 } of channels) port1.close();
}, 300);
