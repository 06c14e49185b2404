export * from './counter.mjs';
export * as counter from './counter.mjs';
export { default as title } from './counter.mjs';
console.log('everything');
