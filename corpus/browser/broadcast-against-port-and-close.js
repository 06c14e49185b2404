const sender = new BroadcastChannel("a"), open = new BroadcastChannel("a"), shut = new BroadcastChannel("a");
open.onmessage = (event) => console.log("open", event.data, open.name);
shut.onmessage = () => console.log("never");
new BroadcastChannel("b").onmessage = () => console.log("never");
sender.postMessage(1);
shut.close();
try {
  shut.postMessage(2);
} catch (error) {
  console.log(error.name);
}
