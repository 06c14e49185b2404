const box = document.body.appendChild(document.createElement('div'));
new MutationObserver((r) => console.log('mutation', r.length, r[0].oldValue))
    .observe(box, { attributes: true, attributeOldValue: true });
box.style.left = 100;
Promise.resolve().then(() => {
  console.log(JSON.stringify(box.style.left));
  box.style.left = '10px';
  box.className = '';
});
