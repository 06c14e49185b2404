/** @typedef {{lines: string[], uncaught: boolean, overflowed: boolean, quietFor: number}} PageState */

/**
 * Runs in the page before the snippet, and defines `loopcastState()`. It queues no task or microtask and wraps
 * none of the snippet's callbacks, so it leaves their order alone. It is sent as text, so it uses no outer name.
 * @param {number} maxCharacters
 */
export function watchPage(maxCharacters) {
  const now = performance.now.bind(performance);
  /** @type {string[]} */
  const lines = [];
  /** @type {Map<unknown, number>} When each timer, or other pending work, is due. */
  const due = new Map();
  let characters = 0;
  let uncaught = false;

  const show = (/** @type {unknown} */ value) => (value === Object(value) ? "\uFFFC" : String(value));

  /** @param {unknown[]} values */
  function format([first, ...rest]) {
    let head = show(first);
    if (typeof first === "string" && rest.length > 0) {
      head = first.replace(/%([%cdfioOs])/g, (specifier, letter) => {
        if (letter === "%") return "%";
        if (rest.length === 0) return specifier;
        const text = show(rest.shift());
        if (letter === "c") return "";
        if (text === "\uFFFC" || !"dfi".includes(letter)) return text;
        return String(letter === "f" ? parseFloat(text) : parseInt(text, 10));
      });
    }
    return [head, ...rest.map(show)].join(" ");
  }

  for (const method of /** @type {const} */ (["debug", "error", "info", "log", "warn"])) {
    console[method] = (...values) => {
      const line = values.length > 0 ? format(values) : "";
      characters += line.length + 1;
      if (characters <= maxCharacters) lines.push(line);
      due.set("console", now());
    };
  }

  /**
   * @param {any} owner
   * @param {string} name
   * @param {(args: any[], result: unknown) => void} note
   */
  function afterCall(owner, name, note) {
    if (!owner?.[name]) return;
    owner[name] = new Proxy(owner[name], {
      apply(target, self, args) {
        const result = Reflect.apply(target, self, args);
        note(args, result);
        return result;
      },
    });
  }

  /** @param {unknown} delay An object counts as 0, since converting it would call its valueOf a second time. */
  const dueIn = (delay) => now() + (delay === Object(delay) ? 0 : Math.max(Number(delay) | 0, 0));
  afterCall(window, "setTimeout", (args, id) => due.set(id, dueIn(args[1])));
  afterCall(window, "setInterval", (_, id) => due.set(id, Infinity));
  afterCall(window, "clearTimeout", ([id]) => due.delete(id));
  afterCall(window, "clearInterval", ([id]) => due.delete(id));
  afterCall(AbortSignal, "timeout", ([delay], signal) => due.set(signal, dueIn(delay)));
  afterCall(Reflect.get(window, "scheduler"), "postTask", (args, task) => due.set(task, dueIn(args[1]?.delay)));
  for (const name of ["fetch", "requestAnimationFrame", "requestIdleCallback"]) {
    afterCall(window, name, () => due.set(name, now()));
  }

  for (const type of ["error", "unhandledrejection"]) {
    addEventListener(type, (event) => {
      uncaught ||= event.isTrusted;
    });
  }
  Object.assign(window, { alert() {}, confirm: () => true, prompt: () => null });
  Object.defineProperty(window, "loopcastState", {
    /** @returns {PageState} */
    value() {
      let last = 0;
      for (const time of due.values()) last = Math.max(last, time);
      return { lines, uncaught, overflowed: characters > maxCharacters, quietFor: Math.max(now() - last, 0) };
    },
  });
}
