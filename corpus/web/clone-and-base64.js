const original = { list: [1, { deep: true }], map: new Map([["a", 1]]) };
const copy = structuredClone(original);
console.log(copy, copy.list === original.list);
try {
  structuredClone(() => {});
} catch (error) {
  console.log(error.name, error.code, error instanceof Error);
}
console.log(btoa("loop"), atob("bG9vcA"), typeof performance.now());
