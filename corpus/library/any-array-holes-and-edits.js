const holey = [1, , 3];
holey.forEach((value, index) => console.log("forEach", index, value));
console.log(holey.map((x) => x * 2), holey.includes(undefined), holey.indexOf(undefined));
console.log(holey.findIndex((x) => x === undefined), holey.concat([, 5]), holey.slice(1), [...holey]);
console.log(["1", "2", "3"].map(parseInt), new Array(3).map(() => 1), Array.from({ length: 3 }, (_, i) => i));

const queue = [1, 2, 3, 4, 5];
console.log(queue.splice(1, 2, "a", "b", "c"), queue.shift(), queue.unshift(0, 0), queue.pop(), queue);
console.log(queue.copyWithin(0, 3).join(), queue.fill(7, -2).join(), queue.reverse().join());

const growing = [1, 2];
growing.forEach((value) => growing.push(value));
const shrinking = [1, 2, 3, 4];
shrinking.forEach((value, index) => shrinking.splice(index, 1));
console.log(growing, shrinking);

const arrayLike = { 2: 3, 3: 4, length: 2, push: Array.prototype.push };
arrayLike.push(1);
console.log(arrayLike[2], arrayLike[3], arrayLike.length);

const cycle = [1, [2, null]];
cycle.push(cycle);
console.log(cycle.join("-"), [10, 9, undefined, , 1].sort());
