function debounce(action, ms) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => action.apply(this, args), ms);
  };
}
const editor = {
  file: 'notes',
  save: debounce(function (version) {
    console.log(this.file, version);
  }, 100),
};
editor.save(1);
Promise.resolve().then(() => editor.save(3));
editor.save(2);
setTimeout(() => editor.save.call({ file: 'draft' }, 4), 250);
