(async () => {
  for await (const value of [1]) continue;
  console.log('loop done');
})();
let ruler = Promise.resolve();
for (let i = 1; i <= 10; i++) ruler = ruler.then(() => console.log('step ' + i));
