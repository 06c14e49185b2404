setTimeout(() => console.log("1 ms"), 1);
setTimeout(() => console.log("3 ms"), 3);
setTimeout(() => console.log("5 ms"), 5);
setTimeout(() => console.log("10 ms"), 10);
setTimeout(() => console.log("20 ms"), 20);
setTimeout(() => {
  console.log("outer");
  setTimeout(() => console.log("inner"));
});
requestAnimationFrame(() => console.log("frame"));
