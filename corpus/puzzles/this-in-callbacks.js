const shop = {
  name: 'shop',
  open() {
    'use strict';
    Promise.resolve().then(function () {
      console.log('plain', this);
    });
    Promise.resolve().then(() => console.log('arrow', this.name));
    process.nextTick(function () {
      console.log('bound', this.name);
    }.bind({ name: 'first' }).bind({ name: 'second' }));
    setTimeout(function () {
      console.log('timer', this.constructor.name);
    });
  },
  label: () => typeof this.name,
};
shop.open();
console.log(shop.label());
