const orders = Array.from({ length: 2000 }, (_, id) => ({ id, price: (id * 37) % 101, paid: id % 3 > 0 }));
let total = 0;
for (let round = 0; round < 200; round++) {
  const prices = orders.filter((order) => order.paid).map((order) => order.price * 2);
  total += prices.reduce((sum, price) => sum + price, 0);
  prices.forEach((price) => (total -= price & 1));
  total += orders.findIndex((order) => order.id === 1500) + prices.indexOf(-1) + (prices.includes(-2) ? 1 : 0);
  total += prices.slice(0, 200).flatMap((price) => [price, 1]).concat(prices).reverse().length;
}
console.log(total);
