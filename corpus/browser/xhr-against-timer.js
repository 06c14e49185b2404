setTimeout(() => {
  const xhr = new XMLHttpRequest();
  xhr.onreadystatechange = () => {
    console.log("state", xhr.readyState, xhr.status, xhr.responseText);
    if (xhr.readyState === 2) setTimeout(() => console.log("timer from 2"));
  };
  xhr.onprogress = (event) => console.log("progress", event.loaded);
  xhr.onload = () => console.log("load", xhr.getResponseHeader("content-type"));
  xhr.open("GET", "data:text/plain,hello");
  xhr.send();
  setTimeout(() => console.log("timer"));
}, 150);
