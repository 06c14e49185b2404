async function fail() {
  throw new Error('nobody waits');
}
async function main() {
  try {
    fail();
    console.log('no error here');
  } catch (error) {
    console.log('caught');
  }
}
main().then(() => console.log('main done'));
setTimeout(() => console.log('timer'), 10);
