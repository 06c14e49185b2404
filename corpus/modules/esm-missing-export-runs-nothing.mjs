import { absent } from './parts/counter.mjs';
console.log('main', absent);
