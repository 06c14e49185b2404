class Link {}
const circle = { first: { list: [{ last: new Link() }] } };
circle.first.list[0].last.back = circle;
const attempts = [
  () => JSON.stringify(circle),
  () => JSON.stringify({ big: 1n }),
  () => BigInt(1.5),
  () => BigInt("1.5"),
  () => 1n / 0n,
  () => 1n >>> 1n,
  () => (1).toFixed(101),
  () => (1).toPrecision(0),
  () => (1).toString(1),
  () => Number.prototype.valueOf.call("1"),
  () => "".trim.call(null),
  () => "a".repeat(-1),
  () => "a".repeat(2 ** 40),
  () => "a".startsWith(/a/),
  () => "a".replaceAll(/a/, ""),
  () => "a".normalize("x"),
  () => String.fromCodePoint(-1),
  () => decodeURIComponent("%"),
  () => new Date(NaN).toISOString(),
  () => Date.prototype.getTime.call({}),
  () => new RegExp("a", "gg"),
  () => new RegExp("(a", "g"),
  () => new RegExp("[b-a]"),
  () => new RegExp("a**"),
  () => new RegExp("\\-", "u"),
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
