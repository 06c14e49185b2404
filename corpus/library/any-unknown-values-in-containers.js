const size = Math.floor(Math.random() * 2) + 1;
console.log("filled", new Array(size).fill(0).length === size);
console.log("keyed", new Map([[size, "x"]]).get(size));
console.log("joined", [size > 0, Array.isArray(size)].join());
console.log("sorted", [1, 2, 3].sort(() => Math.random() - 0.5).length);
