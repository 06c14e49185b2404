const box = document.createElement("div");
new MutationObserver((records) => records.forEach((record) => console.log(record.attributeName, record.oldValue)))
  .observe(box, { attributeFilter: ["class", "style", "data-item-id", "hidden"], attributeOldValue: true });
box.id = "ignored";
box.classList.remove("absent");
box.classList.add("a", "b");
box.classList.add("a");
box.classList.toggle("b");
box.classList.toggle("a", true);
box.style.color = "red";
box.style.color = "red";
box.style.marginTop = "2px";
box.dataset.itemId = 1;
delete box.dataset.itemId;
box.hidden = true;
console.log(box.getAttribute("style"), box.className, box.style.color, [...box.classList].join());
