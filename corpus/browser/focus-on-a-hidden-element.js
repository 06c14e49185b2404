const d = document.body.appendChild(document.createElement('input'));
d.hidden = true; d.onfocus = () => console.log('focus hidden'); d.focus();
d.hidden = false; d.style.display = 'none'; d.focus(); console.log(document.activeElement === d);
