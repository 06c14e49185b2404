const labelled = () => { value: 1 };
console.log(labelled());
{ value: 1 } [2].forEach(n => console.log(n));
function declared() { console.log("never"); } (console.log("own statement"));
for (let [first] of [["pattern"]]) console.log(first);
