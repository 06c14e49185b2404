const counts = {};
for (let i = 0; i < 300000; i++) {
  const key = 'item' + ((i * 31) % 4001);
  counts[key] = (counts[key] || 0) + 1;
}
let total = 0;
for (let round = 0; round < 20; round++) {
  for (const key in counts) if (counts.hasOwnProperty(key)) total += counts[key];
  for (const [key, count] of Object.entries(counts)) total += key.length * count;
  total += Object.keys(counts).length;
}
const byId = {};
for (let id = 0; id < 100000; id++) {
  byId[id] = id;
  if (id >= 100) delete byId[id - 100];
}
const point = { x: 1, y: 2, z: 3 };
for (let i = 0; i < 100000; i++) for (const axis in point) total += point[axis];
console.log(total, Object.keys(byId).length);
