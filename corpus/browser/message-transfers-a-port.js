const { port1, port2 } = new MessageChannel();
const payload = { list: [1] };
onmessage = (event) => {
  console.log(event.data.list.length, event.data === payload, event.source === window, event.ports.length, event.isTrusted, event.origin === location.origin);
  event.ports[0].postMessage("through the port");
};
port1.onmessage = (event) => console.log(event.data, event.source, event.origin, event.target === port1);
postMessage(payload, "*", [port2]);
payload.list.push(2);
try {
  postMessage(() => {});
} catch (error) {
  console.log(error.name, error instanceof DOMException, error.code);
}
