// The files and the terminal, for wasm/node_calls.cpp. Each function stands for the C function of its name.

import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const IS_WINDOWS = process.platform === "win32";
const UNCHANGED_OWNER = 0xffffffff;

/**
 * The program knows only `/` between the parts of a path.
 * @param {string} path
 */
export const withSlashes = (path) => (IS_WINDOWS ? path.replaceAll("\\", "/") : path);

/**
 * The path of a `file:` URL has a slash before its drive.
 * @param {string} path
 */
const local = (path) => (IS_WINDOWS ? path.replace(/^\/(?=[a-z]:)/i, "") : path);

/** @param {fs.BigIntStats} status */
const brief = ({ dev, ino, mode, uid, gid }) => ({
  dev: Number(BigInt.asUintN(32, dev)),
  ino: Number(BigInt.asUintN(53, ino)),
  mode: Number(mode),
  uid: Number(uid),
  gid: Number(gid),
});

/** @param {number} descriptor */
const outputStream = (descriptor) => (descriptor === 1 ? process.stdout : descriptor === 2 ? process.stderr : null);

// Standard input is opened only when it is first needed, so that a run in a shell's loop leaves it alone.
class Input {
  /** @type {AsyncIterator<Buffer> | undefined} */
  #chunks;
  /** @type {Promise<void> | undefined} */
  #arrival;
  /** @type {Buffer | undefined} Empty at the end. */
  #chunk;

  #next() {
    this.#chunks ??= process.stdin[Symbol.asyncIterator]();
    return (this.#arrival ??= this.#chunks.next().then(({ value }) => void (this.#chunk = value ?? Buffer.alloc(0))));
  }

  /** @param {number} milliseconds */
  async isReadyWithin(milliseconds) {
    /** @type {NodeJS.Timeout | undefined} */
    let timer;
    const ready = this.#next();
    if (milliseconds > 0) await Promise.race([ready, new Promise((wake) => (timer = setTimeout(wake, milliseconds)))]);
    clearTimeout(timer);
    return this.#chunk !== undefined;
  }

  /** @param {Uint8Array} room */
  async read(room) {
    await this.#next();
    const chunk = /** @type {Buffer} */ (this.#chunk);
    const count = chunk.copy(room);
    this.#chunk = chunk.subarray(count);
    if (count > 0 && count === chunk.length) this.#chunk = this.#arrival = undefined;
    return count;
  }
}

const input = new Input();
/** @type {string[][]} What is left to read of each folder. */
const folders = [];

/** @type {Record<string, (bytes: Uint8Array, ...args: any[]) => unknown>} */
export const system = {
  // Opening a pipe that has no writer would wait for ever.
  open: (_, path) => fs.openSync(local(path), fs.constants.O_RDONLY | fs.constants.O_NONBLOCK),
  create: (_, path) => fs.openSync(local(path), "wx", 0o600),
  close: (_, descriptor) => fs.closeSync(descriptor),
  async read(room, descriptor) {
    // As a stream, a folder would read as empty.
    if (descriptor === 0 && !fs.fstatSync(0).isDirectory()) return input.read(room);
    for (;;) {
      try {
        return fs.readSync(descriptor, room);
      } catch (error) {
        if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
        await sleep(5);
      }
    }
  },
  write(bytes, descriptor) {
    const stream = outputStream(descriptor);
    if (!stream) return fs.writeSync(descriptor, bytes);
    return new Promise((resolve, reject) => stream.write(bytes, (error) => (error ? reject(error) : resolve(bytes.length))));
  },
  waitForInput: (_, milliseconds) => input.isReadyWithin(milliseconds),
  columns: (_, descriptor) => {
    if (descriptor === 0) return process.stdin.isTTY ? 0 : -1;
    const stream = outputStream(descriptor);
    return stream?.isTTY ? stream.columns : -1;
  },
  stat: (_, path) => brief(fs.statSync(local(path), { bigint: true })),
  lstat: (_, path) => brief(fs.lstatSync(local(path), { bigint: true })),
  fstat: (_, descriptor) => brief(fs.fstatSync(descriptor, { bigint: true })),
  fsync: (_, descriptor) => fs.fsyncSync(descriptor),
  fchmod: (_, descriptor, mode) => fs.fchmodSync(descriptor, mode),
  fchown: (_, descriptor, user, group) => (user === UNCHANGED_OWNER ? 0 : fs.fchownSync(descriptor, user, group)),
  access: (_, path, mode) => fs.accessSync(local(path), mode),
  rename: (_, from, to) => fs.renameSync(local(from), local(to)),
  unlink: (_, path) => fs.unlinkSync(local(path)),
  mkdir: (_, path, mode) => fs.mkdirSync(local(path), mode),
  rmdir: (_, path) => fs.rmdirSync(local(path)),
  umask: (_, mask) => process.umask(mask),
  realpath: (_, path) => withSlashes(fs.realpathSync.native(local(path))),
  opendir: (_, path) => folders.push(fs.readdirSync(local(path))) - 1,
  readdir: (_, folder) => folders[folder].pop() ?? false,
};
