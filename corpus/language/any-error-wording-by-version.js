const cycle = {};
cycle.self = cycle;
for (const attempt of [
  () => [].map(1),
  () => Promise(),
  () => {
    const { a } = undefined;
  },
  () => JSON.stringify(cycle),
  () => {
    early;
    let early;
  },
  () => null.x,
  () => new Set(1),
]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.message);
  }
}
