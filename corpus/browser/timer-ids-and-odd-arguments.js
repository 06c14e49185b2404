const first = setTimeout(() => console.log("never")), second = setInterval(() => console.log("never"));
console.log(second - first);
clearInterval(String(first));
clearTimeout(second);
clearTimeout(undefined);
setTimeout(() => console.log("valueOf"), { valueOf: () => 25 });
setTimeout(() => console.log("null"), null);
setTimeout(() => console.log("array"), [50]);
setTimeout({ toString: () => "console.log('toString')" }, 75);
try { queueMicrotask("text"); } catch (error) { console.log(error.name); }
