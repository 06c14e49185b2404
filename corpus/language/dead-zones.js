function attempt(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, error.name);
  }
}
attempt('hoisted function', () => {
  const early = read();
  let value = 1;
  function read() {
    return value;
  }
  return early;
});
attempt('skipped by switch', () => {
  switch (1) {
    case 0:
      let value = 1;
    case 1:
      return value;
  }
});
attempt('second round', () => {
  for (let round = 0; round < 2; round++) {
    if (round === 1) return value;
    let value = round;
  }
});
attempt('loop head', () => {
  const list = [1];
  for (const list of list) return list;
});
attempt('later parameter', (a = b, b = 1) => a);
attempt('own name', () => {
  const count = (n) => (n === 0 ? 'done' : count(n - 1));
  return count(2);
});
