console.log(typeof globalThis, typeof queueMicrotask, typeof Promise.allSettled, typeof Promise.any, typeof Promise.withResolvers);
console.log(typeof [].flat, typeof [].at, typeof ''.replaceAll, typeof Object.fromEntries, typeof window, typeof require('events').once);
for (const name of ['node:path', 'timers/promises', 'node:nothing']) {
  try { console.log(name, typeof require(name)); } catch (error) { console.log(name, 'is missing'); }
}
try { requestAnimationFrame(() => {}); } catch (error) { console.log(error.name); }
