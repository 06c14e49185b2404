function Animal(name) {
  this.name = name;
}
Animal.prototype.speak = function () {
  return this.name + ' hums';
};
const before = new Animal('old');
Promise.resolve().then(() => {
  Animal.prototype = { speak: () => 'silence' };
});
console.log(before instanceof Animal);
setTimeout(() => {
  console.log(before.speak(), new Animal('new').speak());
  console.log(before instanceof Animal, new Animal().constructor === Object);
});
