document.body.innerHTML = '<form><input id="a"><input id="b" type="checkbox"><label for="b">b</label><button>Go</button></form>';
for (const type of ["focus", "blur", "focusin", "focusout", "click", "input", "change", "submit"]) {
  document.addEventListener(type, (event) => {
    console.log(type, event.target.tagName, event.target.id);
    if (type === "submit") event.preventDefault();
  }, true);
}
a.focus();
b.focus();
console.log(document.activeElement.id);
b.click();
document.querySelector("button").click();
console.log(b.checked);
