const button = document.createElement('button');
document.body.appendChild(button);
new MutationObserver(() => {
  console.log('mutation');
}).observe(button, { attributes: true });
button.addEventListener('click', () => {
  console.log('click');
  setTimeout(() => console.log('timer'), 0);
  Promise.resolve().then(() => console.log('then'));
  button.setAttribute('data-count', '1');
});
requestAnimationFrame(() => {
  console.log('frame');
});
const channel = new MessageChannel();
channel.port1.onmessage = () => console.log('message');
channel.port2.postMessage(1);
async function main() {
  console.log('main');
  await null;
  console.log('resumed');
}
main();
button.click();
console.log('end');
