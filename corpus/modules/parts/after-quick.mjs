import './quick.mjs';
console.log('after quick');
