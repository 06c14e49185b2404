function scopes() {
  console.log(typeof inBlock);
  {
    function inBlock() {}
  }
  console.log(typeof inBlock);
  eval('var added = 1; let private_ = 2');
  console.log(added, typeof private_, delete added, typeof added);
  const holder = { name: 'holder', who() { return this.name; } };
  with (holder) {
    var name = 'changed';
    console.log(who());
    try {
      (function () {
        'use strict';
        who = delete holder.who;
      })();
    } catch (error) {
      console.log(error.name);
    }
  }
  console.log(name, eval('1; try { 2 } finally { 3 }'), eval('1; if (false) 2'));
}
scopes();
