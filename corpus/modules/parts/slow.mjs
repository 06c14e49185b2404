console.log('slow starts');
await null;
console.log('slow goes on');
await new Promise((resolve) => setImmediate(resolve));
console.log('slow ends');
