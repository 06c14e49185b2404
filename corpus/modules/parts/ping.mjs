import { pong } from './pong.mjs';
export function ping() { return 'ping'; }
export const late = 1;
console.log('ping.mjs', pong());
