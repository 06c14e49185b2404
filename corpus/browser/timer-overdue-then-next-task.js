const block = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
setTimeout(() => console.log("20"), 20);
setTimeout(() => {
  console.log("0");
  setTimeout(() => console.log("nested"));
});
Promise.resolve().then(() => block(60));
