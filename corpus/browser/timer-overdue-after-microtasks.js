const block = (ms) => { for (const end = performance.now() + ms; performance.now() < end; ); };
setTimeout(() => {
  setTimeout(() => console.log("30"), 30);
  setTimeout(() => console.log("10"), 10);
  setTimeout(() => {
    console.log("0 a");
    block(60);
    setTimeout(() => console.log("nested"));
  });
  setTimeout(() => console.log("0 b"));
}, 100);
