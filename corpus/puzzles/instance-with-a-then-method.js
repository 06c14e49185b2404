class Query {
  constructor(table) {
    this.table = table;
  }
  then(resolve) {
    console.log('running', this.table);
    setImmediate(resolve, [this.table + ' row']);
  }
}
async function build() {
  return new Query('users');
}
(async () => {
  const query = new Query('posts');
  console.log(await build());
  console.log(await query, await query);
})();
console.log('sync');
