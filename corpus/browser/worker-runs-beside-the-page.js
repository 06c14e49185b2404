const worker = new Worker(URL.createObjectURL(new Blob([`onmessage = () => {
  postMessage("busy");
  for (const end = Date.now() + 300; Date.now() < end; );
  postMessage("done");
};`])));
worker.onmessage = ({ data }) => {
  console.log(data);
  if (data === "busy") setTimeout(() => console.log("page timer"), 50);
  else {
    worker.postMessage(0);
    worker.terminate();
  }
};
worker.postMessage(0);
