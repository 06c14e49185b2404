function* count() {
  try {
    for (let n = 1; ; n++) {
      console.log("yield", n);
      yield n;
    }
  } finally {
    console.log("closed");
  }
}
const pipeline = count().filter((n) => n % 2).flatMap((n) => [n, -n]).drop(1).take(2);
console.log("built");
for (const value of pipeline) console.log("got", value);
console.log(count().find((n) => n > 1));

const odd = new Set([1, 3, 5]);
console.log([...odd.union(new Set([2]))], [...odd.intersection(new Set([5, 1]))], odd.isSubsetOf(odd));
console.log(Object.groupBy([1, 2, 3], (n) => (n % 2 ? "odd" : "even")));
