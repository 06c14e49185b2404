const buffer = new ArrayBuffer(8), { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => console.log(data.buffer.byteLength, data.map.get(1), data.self === data, data.date instanceof Date);
const message = { buffer, map: new Map([[1, "one"]]), date: new Date(0) };
message.self = message;
port2.postMessage(message, [buffer]);
console.log(buffer.byteLength);
try { structuredClone(document.body); } catch (error) { console.log(error.name); }
console.log(atob(btoa("text")), btoa("é"));
