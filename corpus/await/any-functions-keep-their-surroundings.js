const report = (label) => [(value) => console.log(label, value), (error) => console.log(label, 'rejects', error.name)];
const fail = () => { throw new RangeError('no'); };

class Base { greet(name) { return this.word + ' ' + name; } }
class Polite extends Base {
  constructor() {
    super();
    this.word = 'hello';
    this.maker = async () => (await 0) || new.target.name;
  }
  async greet(name) {
    for (let i = 0; i < 2; i++) await i;
    return super.greet(name);
  }
  async deep(name) { return super.greet(await name) + '!'; }
}
const polite = new Polite();
polite.greet('you').then(...report('super'));
polite.deep('me').then(...report('super, deep'));
polite.maker().then(...report('new.target'));

async function mapped(a) {
  arguments[0] = 'changed';
  return [].concat(await 0, a, arguments.length).join();
}
mapped('first', 2).then(...report('arguments'));
function outer() { return (async ({ a }) => [].concat(await a, arguments[0]).join())({ a: 'inner' }); }
outer('outer').then(...report('arguments of an arrow'));
async function strict() { 'use strict'; return String(await 0) + typeof this; }
strict.call(1).then(...report('strict'));

async function defaults(a, { b }, c = fail(), d) { await 0; }
const arrow = async (a, [b], c = 1) => a + b + c;
console.log(defaults.length, defaults.name, arrow.length, arrow.name);
defaults(1, {}).then(...report('default throws'));
arrow(1, [2], 3).then(...report('arrow'));
(async () => { fail(); await 0; })().then(...report('throws first'));

async function resolve(reject, value, runSteps) {
  const loop = await value;
  while (runSteps--) await reject;
  return loop + reject + typeof resolve;
}
resolve('r', 'v', 2).then(...report('names'));
