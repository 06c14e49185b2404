setTimeout(() => console.log("timer before"));
fetch("data:,a").then(() => console.log("response"));
Promise.resolve().then(() => console.log("then"));
setTimeout(() => console.log("late"), 100);
