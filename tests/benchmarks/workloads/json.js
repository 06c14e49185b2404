const records = Array.from({ length: 200 }, (_, id) => ({
  id,
  name: `user number ${id}`,
  score: id / 8,
  tags: ['red', 'green'],
  address: { city: 'Oslo', zip: 1000 + id, verified: id % 2 === 0 },
}));
let total = 0;
for (let round = 0; round < 250; round++) {
  const text = JSON.stringify(records);
  total += text.length + JSON.parse(text)[round % 200].address.zip;
}
console.log(total);
