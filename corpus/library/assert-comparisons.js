const assert = require('assert');
function attempt(name, ...values) {
  try { assert[name](...values); console.log(name, 'passes'); } catch (error) { console.log(name, error.code); }
}
attempt('equal', 1, '1');
attempt('strictEqual', 1, '1');
attempt('notStrictEqual', {}, {});
attempt('deepEqual', { a: [1] }, { a: ['1'] });
attempt('deepStrictEqual', { a: [1] }, { a: ['1'] });
attempt('deepStrictEqual', new Map([[{}, new Set([1, 2])]]), new Map([[{}, new Set([2, 1])]]));
attempt('deepStrictEqual', Object.create(null), {});
attempt('notDeepEqual', [new Date(0)], [new Date(1)]);
attempt('throws', () => { throw new TypeError('x'); }, TypeError);
attempt('throws', () => { throw new TypeError('x'); }, RangeError);
attempt('throws', () => { throw new Error('some text'); }, /text/);
try { assert(0, 'my words'); } catch (error) { console.log(error.name, error.message, error instanceof assert.AssertionError); }
try { assert.throws(() => {}); } catch (error) { console.log(error.message); }
