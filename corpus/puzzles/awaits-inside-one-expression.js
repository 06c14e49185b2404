const step = (name, value) => {
  console.log('evaluate', name);
  return value;
};
async function main() {
  const list = [step('a', 1), await step('b', 2), ...(await step('c', [3, 4]))];
  const { missing = await step('d', 5), length } = list;
  console.log(`${list} ${missing} ${await length}`);
}
main();
(async () => {
  for (const n of [1, 2, 3, 4]) console.log('other', await n);
})();
