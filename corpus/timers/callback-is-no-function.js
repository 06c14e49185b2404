for (const set of [setTimeout, setInterval, setImmediate]) {
  try {
    set('text');
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
