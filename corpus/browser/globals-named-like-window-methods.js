function stop() { return "stop"; }
function print(text) { console.log(text); }
var open = true, close, screen = 1, history = [], focus = "mine";
let find = 2;
print([stop(), open, typeof close, screen, Array.isArray(history), focus, find].join());
