let open;
const gate = new Promise((resolve) => (open = resolve));
async function visitor(name) {
  console.log(name, 'waits');
  console.log(name, 'enters with', await gate);
}
visitor('Ann');
gate.then(() => visitor('Cy'));
visitor('Bo');
setTimeout(() => {
  open('key');
  open('crowbar');
  console.log(gate);
});
console.log(gate);
