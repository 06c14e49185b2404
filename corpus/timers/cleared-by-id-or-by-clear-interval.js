const byId = setTimeout(() => console.log('not cleared by its id'), 30);
clearTimeout(+byId);
const plain = setTimeout(() => console.log('not cleared by clearInterval'), 60);
clearInterval(plain);
const timer = setTimeout(function () {
  console.log(this === timer, timer.constructor.name);
}, 90);
