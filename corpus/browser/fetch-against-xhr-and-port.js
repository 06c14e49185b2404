setTimeout(() => {
  const xhr = new XMLHttpRequest();
  xhr.open("GET", 'data:application/json,{"a":2}');
  xhr.responseType = "json";
  xhr.onload = () => {
    console.log("xhr", xhr.response.a, xhr.readyState === XMLHttpRequest.DONE);
    Promise.resolve().then(() => console.log("then"));
  };
  xhr.onloadend = () => console.log("loadend");
  xhr.send();
  fetch("data:,b").then(() => console.log("fetch"));
}, 100);
