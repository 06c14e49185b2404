localStorage.setItem("a", 1);
sessionStorage.b = { toString: () => "text" };
console.log(typeof localStorage.getItem("a"), sessionStorage.getItem("b"), localStorage.getItem("missing"));
setTimeout(() => console.log("timer"));
Promise.resolve().then(() => console.log("then"));
alert("blocks");
console.log("after alert");
