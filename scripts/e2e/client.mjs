// Uses the three reference servers through `mcpman serve` with the official TypeScript client,
// and compares what arrives with what the same client gets from each server directly.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

/**
 * @param {string} command
 * @param {string[]} args
 */
async function connect(command, ...args) {
  const env = /** @type {Record<string, string>} */ (process.env);
  const transport = new StdioClientTransport({ command, args, env });
  const client = new Client({ name: "e2e", version: "1" });
  await client.connect(transport);
  return { client, pid: transport.pid };
}

const { client: bridge, pid: bridgePid } = await connect("mcpman", "serve");

/**
 * Calls a tool through the bridge, and returns the text of its result.
 * @param {string} name
 * @param {Record<string, unknown>} args
 */
async function call(name, args = {}) {
  const result = await bridge.callTool({ name, arguments: args });
  assert.ok(!result.isError, `${name}: ${JSON.stringify(result)}`);
  return /** @type {{text?: string}[]} */ (result.content).map((item) => item.text).join("\n");
}

/**
 * Returns the id of the bridge's child that runs a program, or 0.
 * @param {string} program
 */
function child(program) {
  return Number(spawnSync("pgrep", ["--parent", String(bridgePid), "--full", program], { encoding: "utf8" }).stdout);
}

const { tools } = await bridge.listTools();
const direct = {
  everything: (await connect("mcp-server-everything")).client,
  files: (await connect("mcp-server-filesystem", process.cwd())).client,
  memory: (await connect("mcp-server-memory")).client,
};
for (const [server, client] of Object.entries(direct)) {
  const own = (await client.listTools()).tools;
  assert.ok(own.length > 0);
  for (const tool of own) {
    const name = `mcp__${server}__${tool.name}`;
    // This client declares no tasks, so a tool that needs one is withheld.
    assert.deepEqual(tools.find((listed) => listed.name === name), tool.execution?.taskSupport === "required" ? undefined : { ...tool, name });
  }
  console.log(`${server}: ${own.length} tools listed unchanged`);
}

for (const request of [
  { name: "echo", arguments: { message: "héllo \u{1F600}" } },
  { name: "get-sum", arguments: { a: 2, b: 40 } },
  { name: "get-sum", arguments: { a: "not a number" } },
  { name: "get-tiny-image", arguments: {} },
  { name: "get-structured-content", arguments: { location: "Chicago" } },
]) {
  const relayed = await bridge.callTool({ ...request, name: `mcp__everything__${request.name}` });
  assert.deepEqual(relayed, await direct.everything.callTool(request));
}
await Promise.all(Object.values(direct).map((client) => client.close()));

const environment = JSON.parse(await call("mcp__everything__get-env"));
assert.equal(environment.GREETING, "hello");
assert.equal(environment.MY_TOKEN, undefined);

const note = `${process.cwd()}/note.txt`;
await call("mcp__files__write_file", { path: note, content: "through the bridge" });
assert.equal(readFileSync(note, "utf8"), "through the bridge");
assert.equal(await call("mcp__files__read_text_file", { path: note }), "through the bridge");
await call("mcp__memory__create_entities", { entities: [{ name: "survivor", entityType: "test", observations: [] }] });

const victim = child("server-memory");
const neighbour = child("server-everything");
assert.ok(victim && neighbour, "the servers are not children of the bridge");
process.kill(victim, "SIGKILL");
assert.match(await call("mcp__everything__echo", { message: "unharmed" }), /unharmed/);
while ([0, victim].includes(child("server-memory"))) {
  await new Promise((resolve) => setTimeout(resolve, 20));
}
assert.match(await call("mcp__memory__read_graph"), /survivor/);
assert.equal(child("server-everything"), neighbour);
console.log("memory: killed, restarted by the bridge, and called again");

await bridge.close();
