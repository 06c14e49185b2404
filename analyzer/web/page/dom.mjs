// Text only ever enters the page as a text node, so a snippet cannot become markup.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
export function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...children);
  return made;
}

/**
 * Leaves the same text alone, so that it is neither laid out nor read aloud again.
 * @param {HTMLElement} part
 * @param {string} text
 */
export function setText(part, text) {
  if (part.textContent !== text) part.textContent = text;
}

/**
 * @param {string} id
 * @param {(value: string) => void} handle
 */
export function onInput(id, handle) {
  const control = /** @type {HTMLInputElement} */ (byId(id));
  control.addEventListener("input", () => handle(control.value));
}

/** Goes from light to dark or back, and returns which it is now. */
export function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  return (style.colorScheme = isDark ? "light" : "dark");
}

/**
 * Scrolls one panel, and never the page, until the child is in view.
 * @param {HTMLElement} panel
 * @param {Element | null | undefined} child
 */
export function reveal(panel, child) {
  if (!child) return;
  const outer = panel.getBoundingClientRect();
  const inner = child.getBoundingClientRect();
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  panel.scrollTop += inner.top - outer.top - Math.max(0, outer.height - inner.height) / 2;
}

/**
 * The indices of a long list that are worth drawing: at most `most`, around `centre`.
 * @param {number} length
 * @param {number} centre
 * @param {number} most
 */
export function windowOf(length, centre, most) {
  const first = Math.max(0, Math.min(centre - (most >> 1), length - most));
  return Array.from({ length: Math.min(most, length) }, (_, offset) => first + offset);
}

/**
 * Runs `redraw`, then slides each job from where it was to where it is.
 * @param {() => void} redraw
 */
export function withMotion(redraw) {
  const jobs = () => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-job]"))];
  const before = new Map(jobs().map((job) => [job.dataset.job, job.getBoundingClientRect()]));
  redraw();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const job of jobs()) {
    const was = before.get(job.dataset.job);
    const is = job.getBoundingClientRect();
    const start = was ? { translate: `${was.x - is.x}px ${was.y - is.y}px` } : { opacity: 0, translate: "16px 0" };
    job.animate([start, { opacity: 1, translate: "0 0" }], { duration: 260, easing: "ease-out" });
  }
}
