// Fills built/ before `npm pack`: the WebAssembly program, its libraries' licences, the schemas and their types.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BUILT = fileURLToPath(new URL("built", import.meta.url));
const SCHEMAS = path.join(ROOT, "docs/schemas");
const WASM = path.resolve(process.env.INIT_CWD ?? "", process.env.LOOPCAST_BUILD ?? path.join(ROOT, "build"), "wasm");

/** @type {Record<string, string>} For the names that say too little, or that JavaScript has taken. */
const TYPE_NAMES = {
  event: "TraceEvent",
  promise: "TracedPromise",
  explain: "Explanation",
  compare: "Comparison",
  lower: "PromiseForm",
  check: "Finding",
  generate: "Generated",
  runtimes: "Runtime",
};

/** @param {string} name */
const typeName = (name) => TYPE_NAMES[name] ?? name[0].toUpperCase() + name.slice(1);

/** @param {any} schema */
const commentOf = ({ description, title }) => (description || title ? `/** ${description ?? title} */ ` : "");

/**
 * The libraries that do this drop the members beside a `$ref`, on which these schemas rest.
 * @param {any} schema
 * @returns {string}
 */
function typeOf(schema, indent = "") {
  const union = (/** @type {string[]} */ types) => (types.length > 1 ? `(${types.join(" | ")})` : types[0]);
  const inner = (/** @type {any} */ part) => typeOf(part, indent);
  if (schema.oneOf || schema.anyOf) return union((schema.oneOf ?? schema.anyOf).map(inner));
  if (schema.enum || schema.const) return union((schema.enum ?? [schema.const]).map(JSON.stringify));
  if (schema.type === "array") return schema.items ? `${inner(schema.items)}[]` : "[]";
  if (schema.type && schema.type !== "object") return union([schema.type].flat()).replace("integer", "number");

  const parts = [...(schema.$ref ? [typeName(path.basename(schema.$ref, ".schema.json"))] : []), ...(schema.allOf ?? []).map(inner)];
  if (schema.additionalProperties) parts.push(`Record<string, ${inner(schema.additionalProperties)}>`);
  const members = Object.entries(schema.properties ?? {}).map(([name, member]) => {
    const mark = schema.required?.includes(name) ? "" : "?";
    return `${indent}  ${commentOf(member)}${name}${mark}: ${typeOf(member, `${indent}  `)};\n`;
  });
  if (members.length > 0) parts.push(`{\n${members.join("")}${indent}}`);
  return parts.length > 1 ? `(${parts.join(" & ")})` : parts[0];
}

/** @param {string} file */
function declarationsOf(file) {
  const schema = JSON.parse(fs.readFileSync(path.join(SCHEMAS, file), "utf8"));
  const named = { ...schema.$defs, ...((schema.type || schema.oneOf) && { [file.split(".")[0]]: schema }) };
  return Object.entries(named).map(([name, type]) => `${commentOf(type)}export type ${typeName(name)} = ${typeOf(type)};\n`);
}

execFileSync(path.join(ROOT, "dev"), ["wasm", "program"], { stdio: "inherit", cwd: process.env.INIT_CWD });
fs.rmSync(BUILT, { recursive: true, force: true });
for (const name of ["program.mjs", "program.wasm", "licences"]) {
  fs.cpSync(path.join(WASM, name), path.join(BUILT, name), { recursive: true });
}
fs.cpSync(SCHEMAS, path.join(BUILT, "schemas"), { recursive: true });
fs.writeFileSync(path.join(BUILT, "results.d.ts"), fs.readdirSync(SCHEMAS).flatMap(declarationsOf).join("\n"));
