let total = 0;
async function addBefore(n) {
  total += await n;
  console.log('before', total);
}
async function addAfter(n) {
  const value = await n;
  total += value;
  console.log('after', total);
}
addBefore(1);
addAfter(10);
addBefore(100);
total = 5000;
setTimeout(() => console.log('final', total));
