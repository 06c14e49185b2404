let stamp;
const first = requestAnimationFrame((time) => {
  stamp = time;
  queueMicrotask(() => requestAnimationFrame(() => console.log("from microtask")));
});
const second = requestAnimationFrame((time) => console.log(time === stamp, typeof time, time <= performance.now()));
console.log(second - first);
(async () => {
  for (let frame = 1; frame <= 3; frame++) {
    await new Promise(requestAnimationFrame);
    console.log("frame", frame);
  }
})();
setTimeout(() => console.log("timer"), 250);
