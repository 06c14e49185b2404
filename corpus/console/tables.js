console.table([{ job: 'timer', ms: 10 }, { job: '微任务', extra: { a: 1, b: 2, c: 3 } }, 5]);
console.table([[1, 2], [3, [4, 5, 6, 7]]]);
console.table({ first: { a: 1, b: 2 }, second: { b: 3 } }, ['b']);
console.table(new Map([['key', { a: 1 }]]));
console.table(new Set(['only']));
console.table([]);
console.table('plain');
