const emit = process.emit;
process.emit = function (name) {
  console.log(name);
  return emit.apply(this, arguments);
};
