import('node:fs').then(() => console.log('fs'));
import('node:path').then(() => console.log('path'));
import('node:fs').then(() => console.log('fs again'));
setImmediate(() => {
  import('./parts/quick.mjs').then(() => console.log('first'));
  import('./parts/quick.mjs').then(() => console.log('second'));
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('immediate'));
});
