const assert = require('assert');
assert.rejects(Promise.reject(new Error('x')), { message: 'x' }).then(() => console.log('rejected as expected'));
assert.rejects(async () => {}).catch((error) => console.log(error.message));
assert.doesNotReject(async () => {}).then(() => console.log('did not reject'));
let chain = Promise.resolve();
for (let step = 1; step <= 8; step++) chain = chain.then(() => console.log(step));
