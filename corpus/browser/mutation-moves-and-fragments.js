const from = document.createElement("ul"), to = document.createElement("ol");
from.innerHTML = "<li>a</li><li>b</li>";
const observer = new MutationObserver((records, self) => {
  for (const { target, addedNodes, removedNodes } of records) console.log(target.tagName, addedNodes.length, removedNodes.length);
  console.log(self === observer, to.outerHTML);
});
observer.observe(from, { childList: true });
observer.observe(to, { childList: true });
to.appendChild(from.firstChild);
to.append("text", document.createElement("li"));
to.replaceChild(from.firstChild, to.lastChild);
to.prepend(to.lastChild);
from.innerHTML = "";
from.replaceChildren(document.createComment("c"), to.firstChild.cloneNode(true));
from.firstChild.after("x");
