import legacy, { named } from './parts/legacy.cjs';
import * as whole from './parts/legacy.cjs';
import { EventEmitter } from 'events';
import { promisify } from 'node:util';
console.log(legacy, named, Object.keys(whole), typeof EventEmitter, typeof promisify);
Promise.resolve().then(() => console.log('promise'));
setImmediate(() => console.log(legacy.named, named));
