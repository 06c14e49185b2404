const xhr = new XMLHttpRequest();
xhr.onreadystatechange = () => {
  console.log("state", xhr.readyState);
  if (xhr.readyState === 2) xhr.abort();
};
xhr.onabort = xhr.onload = xhr.onloadend = (event) => console.log(event.type, xhr.status);
try { xhr.send(); } catch (error) { console.log(error.name); }
xhr.open("GET", "data:,text");
xhr.send();
