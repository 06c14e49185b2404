// Every call runs the same instructions on the same values, and only the builtin knows how many are left.
const spin = () => { for (let round = 0; round < 2; round++); };
Array(3000).fill(0).forEach(spin);
Array.from({ length: 30000 }, spin);
'x'.repeat(100000).replace(/x/g, spin);
console.log('end');
