// Serves the built playground as the plainest of file hosts would: from a sub-path, and knowing few media types.

import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { ROOT } from "../outputs/program.mjs";

export const SITE = path.join(process.env.LOOPCAST_BUILD ?? path.join(ROOT, "build"), "playground");
const PREFIX = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** @param {(name: string, bytes: Buffer) => Buffer | string | undefined} alter Gives nothing for a missing file. */
export async function serveSite(alter = (_, bytes) => bytes) {
  const files = new Map(fs.readdirSync(SITE).map((name) => [PREFIX + name, name]));
  const server = http.createServer((request, response) => {
    const name = files.get(request.url ?? "");
    const body = name && alter(name, fs.readFileSync(path.join(SITE, name)));
    if (!name || !body) return void response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${PREFIX}`;
}

/** @param {string} code */
export function linkTo(code) {
  return `#code=${Buffer.from(code).toString("base64url")}`;
}
