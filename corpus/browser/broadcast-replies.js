const [a, b, c] = [1, 2, 3].map(() => new BroadcastChannel("room"));
a.onmessage = ({ data }) => console.log("a", data);
b.onmessage = ({ data }) => {
  console.log("b", data);
  b.postMessage("reply");
};
c.addEventListener("message", ({ data }) => console.log("c", data));
a.postMessage("hello");
Promise.resolve().then(() => console.log("then"));
