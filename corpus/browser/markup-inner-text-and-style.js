const t = document.createElement('div');
t.innerHTML = '<table><tr><td>1</td></tr></table><p>a<p>b<br/><img alt=x><textarea>&lt;b></textarea>';
console.log(t.innerHTML, t.children.length);
const d = document.createElement('div');
d.append('a', 'b'); console.log(d.childNodes.length);
d.style.width = 100; console.log(d.getAttribute('style'));
d.innerText = 'x\ny'; console.log(d.innerHTML);
