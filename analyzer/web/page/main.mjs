import { byId } from "./dom.mjs";
import { Stepper } from "./stepper.mjs";

const stepper = new Stepper(byId("data").textContent ?? "");
byId("file").textContent = stepper.data.file;
document.title = `${stepper.data.file} · loopcast`;

/** @type {Record<string, (byStep: boolean) => void>} By the id of the button. */
const ACTIONS = {
  first: () => stepper.goTo(0),
  back: (byStep) => (byStep ? stepper.previousStep() : stepper.goTo(stepper.at - 1)),
  play: () => stepper.playOrPause(),
  forward: (byStep) => (byStep ? stepper.nextStep() : stepper.goTo(stepper.at + 1)),
  last: () => stepper.goTo(Infinity),
  language: () => stepper.switchLanguage(),
  theme: () => {
    const { style } = document.documentElement;
    const isDark = style.colorScheme
      ? style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
  },
};

/** @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "forward", End: "last" };

/** @type {Record<string, (value: string) => void>} By the id of the control. */
const INPUTS = {
  runtime: (name) => stepper.choose(name, 0),
  order: (index) => stepper.choose(stepper.runtime.name, Number(index)),
  scrubber: (moment) => stepper.goTo(Number(moment)),
  speed: (speed) => (stepper.speed = Number(speed)),
};

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button) return;
  // After a click with the mouse, Space should play rather than press this button again.
  if (event.detail > 0) button.blur();
  if (button.dataset.moment) stepper.goTo(Number(button.dataset.moment));
  else ACTIONS[button.id]?.(event.shiftKey);
});

document.addEventListener("input", (event) => {
  const { id, value } = /** @type {HTMLInputElement} */ (event.target);
  INPUTS[id]?.(value);
});

document.addEventListener("keydown", (event) => {
  const action = KEYS[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  if (action === "play" && /** @type {Element} */ (event.target).matches("button, select")) return;
  event.preventDefault();
  ACTIONS[action](event.shiftKey);
});
