function required(name) {
  throw new Error(name + ' is required');
}
async function load(id = required('id')) {}
function loadNow(id = required('id')) {}
for (const call of [load, loadNow]) {
  try {
    call().catch((error) => console.log(call.name, 'rejected:', error.message));
  } catch (error) {
    console.log(call.name, 'threw:', error.message);
  }
}
console.log(load.length);
