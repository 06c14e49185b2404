const box = document.body.appendChild(document.createElement("div"));
box.style.cssText = "width: 10px; height: 10px";
setTimeout(() => requestAnimationFrame(() => {
  new IntersectionObserver(() => console.log("intersection")).observe(box);
  new ResizeObserver(([entry]) => {
    console.log("resize", entry.contentRect.width, entry.contentRect.height, entry.target === box);
    if (entry.contentRect.width === 10) requestAnimationFrame(() => {
      console.log("next frame");
      box.style.width = "30px";
    });
  }).observe(box);
  console.log("frame");
}), 100);
