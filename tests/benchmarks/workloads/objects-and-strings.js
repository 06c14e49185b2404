class Point {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
  plus(other) {
    return new Point(this.x + other.x, this.y + other.y);
  }
}
let point = new Point(0, 0);
const words = {};
for (let i = 0; i < 600000; i++) {
  point = point.plus(new Point(i & 3, 1));
  const word = `w${i % 5000}`;
  words[word] = (words[word] || 0) + word.length;
}
const longest = Object.entries(words)
  .sort((a, b) => b[1] - a[1])
  .map(([word]) => word);
console.log(point.x, point.y, longest.slice(0, 3).join());
