console.log('main');
import { count, increase } from './parts/counter.mjs';
import * as all from './parts/everything.mjs';
increase();
console.log(count, all.count, all.counter.default, all);
try { all.count = 5; } catch (error) { console.log(error.name); }
console.log(this, typeof require, 'url' in import.meta, 'dirname' in import.meta);
