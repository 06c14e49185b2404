const block = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
setTimeout(() => {
  for (const count of [1, 2, 3, 4, 5]) {
    setTimeout(() => {
      console.log("timer", count);
      if (count === 1) requestAnimationFrame(() => console.log("frame"));
      block(40);
    });
  }
}, 150);
