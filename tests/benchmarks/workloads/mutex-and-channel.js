class Mutex {
  #tail = Promise.resolve();
  lock() {
    let release;
    const next = new Promise((resolve) => (release = resolve));
    const turn = this.#tail.then(() => release);
    this.#tail = next;
    return turn;
  }
}
class Channel {
  items = [];
  takers = [];
  put(item) {
    if (this.takers.length > 0) this.takers.shift()(item);
    else this.items.push(item);
  }
  take() {
    return this.items.length > 0 ? Promise.resolve(this.items.shift()) : new Promise((r) => this.takers.push(r));
  }
}
const mutex = new Mutex();
const channel = new Channel();
let balance = 0;
async function produce(name) {
  for (let i = 0; i < 50000; i++) {
    const release = await mutex.lock();
    try {
      channel.put({ name, amount: i % 9 });
    } finally {
      release();
    }
  }
}
async function consume(count) {
  while (count--) balance += (await channel.take()).amount;
}
Promise.all([produce('a'), produce('b'), produce('c'), consume(150000)]).then(() => console.log(balance));
