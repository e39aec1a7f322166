#!/usr/bin/env node
// A server for the tests of npx. Like the reference memory server, it keeps its data inside its own package.
import fs from "node:fs";
import readline from "node:readline";

const data = new URL("notes.txt", import.meta.url);
/** @type {string} */
const version = JSON.parse(fs.readFileSync(new URL("package.json", import.meta.url), "utf8")).version;

/** @type {Record<string, (input: Record<string, string>) => string>} */
const tools = {
  about: () => {
    const parent = fs.readFileSync(`/proc/${process.ppid}/cmdline`, "utf8");
    return JSON.stringify({ version, args: process.argv.slice(1), cwd: process.cwd(), env: process.env, parent });
  },
  note: ({ text }) => {
    if (text) fs.appendFileSync(data, `${text};`);
    return `${version} has ${fs.readFileSync(data, "utf8")}`;
  },
  read: ({ path }) => fs.readFileSync(new URL(String(path), import.meta.url), "utf8"),
  [`since_${version.replaceAll(".", "_")}`]: () => "",
};

/** @param {string} method @param {any} params */
function answer(method, params) {
  if (method === "initialize") {
    return { result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "notes", version } } };
  }
  if (method === "tools/list") {
    return { result: { tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: "object" } })) } };
  }
  if (method !== "tools/call") return { error: { code: -32601, message: "Method not found" } };
  try {
    return { result: { content: [{ type: "text", text: tools[params.name]?.(params.arguments ?? {}) }] } };
  } catch (error) {
    return { result: { content: [{ type: "text", text: String(error) }], isError: true } };
  }
}

for await (const line of readline.createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer(method, params) }));
}
