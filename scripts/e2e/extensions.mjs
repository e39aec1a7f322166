// Uses real MCP Apps and a real task through a merged `mcpman serve`, with the official TypeScript client.
import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";

const env = /** @type {Record<string, string>} */ (process.env);
const capabilities = { tasks: {}, extensions: { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } } };
const host = new Client({ name: "e2e", version: "1" }, { capabilities });
await host.connect(new StdioClientTransport({ command: "mcpman", args: ["serve", "--names", "short"], env }));
const { tools } = await host.listTools();

/**
 * Opens a tool's app as a host does, and returns its page.
 * @param {string} name
 */
async function openApp(name) {
  const meta = /** @type {{ui: {resourceUri: string}}} */ (tools.find((tool) => tool.name === name)?._meta);
  const { contents } = await host.readResource({ uri: meta.ui.resourceUri });
  assert.equal(contents[0].uri, meta.ui.resourceUri);
  return /** @type {{text: string}} */ (contents[0]).text;
}

assert.ok((await openApp("react__get-time")) !== (await openApp("vanilla__get-time")), "two apps share a page");
assert.ok(!(await host.callTool({ name: "get-time", arguments: {} })).isError);
await openApp("monitor__get-system-info");
assert.ok((await host.callTool({ name: "poll-system-stats", arguments: {} })).structuredContent);
const byModel = await host.callTool({ name: "mcp_manage_call", arguments: { server: "monitor", tool: "poll-system-stats" } });
assert.ok(byModel.isError, "the model called a tool that is only for the app");

const research = { name: "everything__simulate-research-query", arguments: { topic: "bridges" } };
let last;
for await (const message of host.experimental.tasks.callToolStream(research, CallToolResultSchema, { task: {} })) {
  last = message;
}
assert.equal(last?.type, "result", JSON.stringify(last));
assert.match(JSON.stringify(last), /bridges/);
assert.equal((await host.experimental.tasks.listTasks()).tasks.length, 1);

await host.close();
