// Versioned records in the browser's storage, which may be blocked or full. docs/playground.md has the format.

const VERSION = 1;
const PREFIX = "loopcast.";

export class Shelf {
  /** @type {Map<string, string>} What the browser refused. It lasts as long as the page. */
  #refused = new Map();
  #area;

  /** @param {"localStorage" | "sessionStorage"} area */
  constructor(area) {
    this.#area = area;
  }

  /**
   * Merely naming a blocked area throws.
   * @template Result
   * @param {(storage: Storage) => Result} use
   */
  #attempt(use) {
    try {
      return use(window[this.#area]);
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} name
   * @returns {Record<string, any> | undefined} Nothing for a record that is damaged or of a later version.
   */
  read(name) {
    const refused = this.#refused.get(name);
    const record = refused
      ? JSON.parse(refused)
      : this.#attempt((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? "null"));
    return record?.version === VERSION ? record : undefined;
  }

  /**
   * @param {string} name
   * @param {object} members
   * @returns {boolean} Whether the browser took it.
   */
  write(name, members) {
    const json = JSON.stringify({ version: VERSION, ...members });
    this.#refused.set(name, json);
    this.#attempt((storage) => {
      storage.setItem(PREFIX + name, json);
      this.#refused.delete(name);
    });
    return !this.#refused.has(name);
  }

  /** @param {string} name */
  remove(name) {
    this.#refused.delete(name);
    this.#attempt((storage) => storage.removeItem(PREFIX + name));
  }

  names() {
    const stored = this.#attempt((storage) => Object.keys(storage)) ?? [];
    const own = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...own, ...this.#refused.keys()])];
  }
}
