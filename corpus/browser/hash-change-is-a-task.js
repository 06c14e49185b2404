setTimeout(() => {
  onhashchange = () => console.log("hashchange", location.hash);
  onpopstate = () => console.log("popstate");
  setTimeout(() => console.log("timer before"));
  location.hash = "a";
  queueMicrotask(() => console.log("microtask"));
  setTimeout(() => console.log("timer after"));
  console.log("set", location.hash);
}, 150);
