// A sheet as the part of an address after the `#`, which a browser never sends to the server.

/**
 * A snippet, and how it is to be read.
 * @typedef {object} Sheet
 * @property {string} code
 * @property {string} kind The extension of the file that it would be in.
 * @property {string} runtime Empty for the snippet's default.
 * @property {boolean} quiz Whether its answer is held back.
 */

/** @type {Sheet} */
export const BLANK = { code: "", kind: "js", runtime: "", quiz: false };

/** @param {Uint8Array} bytes */
function toBase64url(bytes) {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Throws unless the text is base64 of UTF-8.
 * @param {string} text
 */
function decode(text) {
  const base64url = decodeURIComponent(text).replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "");
  const bytes = Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (one) => one.charCodeAt(0));
  // atob forgives spaces and spare bits, and the latter are what a link that was cut short usually ends in.
  if (toBase64url(bytes) !== base64url) throw new RangeError("not base64url");
  return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
}

/** @param {Partial<Sheet>} sheet */
export function linkTo(sheet) {
  const { code, kind, runtime, quiz } = { ...BLANK, ...sheet };
  const parts = [`#code=${toBase64url(new TextEncoder().encode(code))}`];
  if (kind !== BLANK.kind) parts.push(`kind=${kind}`);
  if (runtime) parts.push(`runtime=${runtime}`);
  if (quiz) parts.push("quiz=1");
  return parts.join("&");
}

/**
 * @param {string} hash
 * @returns {Sheet | "damaged" | undefined} Nothing if it names no code.
 */
export function readLink(hash) {
  // URLSearchParams would turn a plus into a space, and mend broken percent signs.
  const encoded = /[#&]code(?:=([^&]*)|&|$)/.exec(hash);
  if (!encoded) return undefined;
  const parts = new URLSearchParams(hash.slice(1));
  try {
    return {
      code: decode(encoded[1] ?? "?"),
      kind: parts.get("kind") ?? BLANK.kind,
      runtime: parts.get("runtime") ?? "",
      quiz: parts.get("quiz") === "1",
    };
  } catch {
    return "damaged";
  }
}
