class Loud extends Promise {
  static get [Symbol.species]() { console.log('species'); return Promise; }
}
const native = Promise.resolve('native');
const realResolve = Promise.resolve;
Promise.resolve = function (value) { console.log('resolve'); return realResolve.call(this, value); };
const own = realResolve.call(Promise, 'own');
own.then = function (...handlers) { console.log('own then'); return Promise.prototype.then.apply(this, handlers); };

(async () => {
  console.log(await native);
  console.log(await own);
  console.log(await new Loud((resolve) => resolve('subclass')));
})();
native.then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3)).then(() => console.log(4));
