function await(value) { console.log("await", value); return [value]; }
function yield(value) { console.log("yield", value); return 2; }
console.log(await (1).length);
console.log(yield (3) * 4);
var let = 5, using = 6, of = 7;
console.log(let + using + of);
