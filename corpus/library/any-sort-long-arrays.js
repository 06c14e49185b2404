// Long enough for merges, and clustered enough for galloping.
for (const length of [63, 64, 200, 1500]) {
  let seed = length;
  const next = () => (seed = (seed * 16807) % 2147483647);
  const items = Array.from({ length }, (_, i) => (next() % 40) + ((i >> 5) % 5) * 30);
  let calls = 0;
  let checksum = 0;
  items.sort((a, b) => {
    calls++;
    checksum = (checksum * 31 + a * 7 + b) % 1000003;
    return a - b;
  });
  console.log(length, calls, checksum);
}
