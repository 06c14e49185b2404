for (const name of ["a", "b"]) {
  fetch("data:," + name).then((response) => {
    console.log("response", name);
    Promise.resolve().then(() => console.log("tick 1", name)).then(() => console.log("tick 2", name));
    return response.text();
  }).then((text) => console.log("body", text));
}
fetch("data:,x", { signal: AbortSignal.abort("early") }).catch(console.log);
Promise.resolve().then(() => console.log("then"));
