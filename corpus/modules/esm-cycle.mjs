import './parts/ping.mjs';
console.log('main');
