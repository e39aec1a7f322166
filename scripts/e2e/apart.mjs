// Uses the official filesystem server from three hosts at once, each with other roots, through one shared
// process or one HTTP bridge. The argument is that bridge's URL, if there is one.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

/**
 * Connects a host whose root is this folder. With none, the host declares no roots.
 * @param {string} [folder]
 */
async function connect(folder) {
  const client = new Client({ name: "e2e", version: "1" }, { capabilities: folder ? { roots: {} } : {} });
  if (folder) {
    client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: [{ uri: pathToFileURL(resolve(folder)).href }] }));
  }
  const env = /** @type {Record<string, string>} */ (process.env);
  const url = process.argv[2];
  await client.connect(
    url ? new StreamableHTTPClientTransport(new URL(url)) : new StdioClientTransport({ command: "mcpman", args: ["serve", "--server", "files"], env }),
  );
  return client;
}

/**
 * Returns the whole result of a call, as JSON.
 * @param {Client} client
 * @param {string} name
 * @param {Record<string, unknown>} args
 */
async function call(client, name, args = {}) {
  return JSON.stringify(await client.callTool({ name, arguments: args }));
}

const first = await connect("private");
assert.match(await call(first, "read_text_file", { path: resolve("private/plan.md") }), /the merger/);
await first.close();

const [rootless, other] = await Promise.all([connect(), connect("other")]);
const [denied, allowed] = await Promise.all([
  call(rootless, "read_text_file", { path: resolve("private/plan.md") }),
  call(other, "list_allowed_directories"),
]);
assert.match(denied, /Access denied/);
assert.match(allowed, /other/);
assert.doesNotMatch(allowed, /private|notes/);

await call(rootless, "write_file", { path: "out.txt", content: "mine" });
assert.ok(existsSync("notes/out.txt") && !existsSync("private/out.txt") && !existsSync("other/out.txt"));
await Promise.all([rootless.close(), other.close()]);
console.log("each host worked in its own folder");
