const pairs = [];
[3, 1, 4, 1, 5, 9, 2, 6].sort((a, b) => {
  pairs.push(`${a}:${b}`);
  return a - b;
});
console.log(pairs.join(" "));
console.log([3, 1, 2].sort((a, b) => a > b).join(), [1, 2, 3].sort(() => -1).join());
