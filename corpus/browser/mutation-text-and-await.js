const node = document.createTextNode("0"), holder = document.createElement("p");
holder.textContent = "a";
new MutationObserver((records) => console.log("text", records.length, node.data)).observe(node, { characterData: true });
new MutationObserver((records) => console.log(records.map((record) => record.type).join())).observe(holder, { characterData: true, childList: true, subtree: true });
(async () => {
  node.textContent = 1;
  await null;
  console.log("resumed 1");
  node.nodeValue = 2;
  holder.textContent = "b";
  holder.innerText = "c";
  holder.firstChild.appendData("d");
  await Promise.resolve();
  console.log("resumed 2");
})();
