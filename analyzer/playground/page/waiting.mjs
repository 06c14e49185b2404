// What waits for the core is `aria-busy` at once, but looks it only after a moment: a quick answer then neither
// flickers nor pays for restyling.

/** @type {Map<HTMLElement, ReturnType<typeof setTimeout>>} */
const timers = new Map();

/**
 * @param {HTMLElement} part
 * @param {number} delay In milliseconds, until it gets the class `waiting`. Further calls do not put that off.
 */
export function startWaiting(part, delay) {
  const show = () => part.classList.add("waiting");
  part.ariaBusy = "true";
  if (delay === 0) show();
  else if (!timers.has(part)) timers.set(part, setTimeout(show, delay));
}

/** @param {HTMLElement} part */
export function stopWaiting(part) {
  clearTimeout(timers.get(part));
  timers.delete(part);
  part.ariaBusy = "false";
  part.classList.remove("waiting");
}
