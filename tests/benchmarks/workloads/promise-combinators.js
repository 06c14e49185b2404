const load = async (id) => {
  if (id % 5 === 0) throw id;
  return id * 2;
};
(async () => {
  let total = 0;
  for (let round = 0; round < 25000; round++) {
    const ids = [1, 2, 3, 4, 5].map((n) => n + round);
    const settled = await Promise.allSettled(ids.map(load));
    total += settled.filter(({ status }) => status === 'fulfilled').length;
    total += await Promise.any(ids.map(load));
    total += await Promise.race([load(1), load(2)]);
    const [a, b] = await Promise.all([load(3), 4]);
    total += a + b;
  }
  console.log('total', total);
})();
