import { ping, late } from './ping.mjs';
export const pong = () => 'pong';
console.log('pong.mjs', ping());
try { late; } catch (error) { console.log(error.name); }
