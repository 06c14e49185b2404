async function main() {
  await (async () => console.log("called"))();
  console.log("after the call");
  await (Promise.resolve()).then(() => console.log("chained"));
  console.log("after the chain");
  await [1].map(() => console.log("mapped"));
  console.log("after the array");
  await
  console.log("next line");
  console.log("after the line break");
}
main();
let ticks = Promise.resolve();
for (let tick = 1; tick <= 6; tick++) ticks = ticks.then(() => console.log("tick", tick));
