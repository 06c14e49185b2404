const handlers = {
  fulfilled: () => Promise.resolve(),
  rejected: () => Promise.reject(1),
  thenable: () => ({ then: (resolve) => resolve() }),
  object: () => ({}),
  pending: () => Promise.resolve().then(() => {}),
  subclass: () => class extends Promise {}.resolve(),
};
for (const name of Object.keys(handlers)) {
  const report = () => console.log(name);
  Promise.resolve().finally(handlers[name]).then(report, report);
  Promise.reject().finally(handlers[name]).catch(() => console.log(name, 'after a rejection'));
}
let ruler = Promise.resolve();
for (let i = 1; i <= 7; i++) ruler = ruler.then(() => console.log('step ' + i));
