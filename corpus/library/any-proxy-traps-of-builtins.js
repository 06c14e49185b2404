function watch(label, target, action) {
  const seen = [];
  const handler = new Proxy({}, {
    get: (_, trap) => (...args) => {
      seen.push(typeof args[1] === "string" || typeof args[1] === "symbol" ? `${trap} ${String(args[1])}` : trap);
      return Reflect[trap](...args);
    },
  });
  action(new Proxy(target, handler));
  console.log(`${label}: ${seen.join(", ")}`);
}

watch("push", [1], (array) => array.push(2));
watch("shift", [1, 2], (array) => array.shift());
watch("splice", [1, 2, 3], (array) => array.splice(1, 1));
watch("map", [1, , 3], (array) => array.map(String));
watch("spread", [1], (array) => [...array]);
watch("entries", { a: 1, b: 2 }, Object.entries);
watch("assign", { a: 1 }, (object) => Object.assign({}, object));
watch("freeze", { a: 1 }, Object.freeze);
