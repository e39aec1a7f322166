// What a user has beside the browser: a terminal, the registry, a host and a few servers.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { homedir } from "node:os";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";

export const { PAGE_BROWSER: browserPath = "", PAGE_SCREENSHOTS: screenshots = "", PAGE_OIDC_SERVER: oidcServer = "" } = process.env;
export const home = homedir();

const registryPath = `${home}/.dsh/mcp-manage/servers.json`;
export const registryText = () => readFileSync(registryPath, "utf8");
export const entries = () => JSON.parse(registryText()).mcpServers;

/**
 * Replaces a file in one step, as an editor does.
 * @param {string} path
 * @param {string | Buffer} text
 */
export function writeFile(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.new`, text);
  renameSync(`${path}.new`, path);
}

/** @param {string | object} servers the whole text, or the entries by name */
export function writeRegistry(servers) {
  const isText = typeof servers === "string" || servers instanceof Buffer;
  writeFile(registryPath, isText ? servers : JSON.stringify({ mcpServers: servers }, null, 2));
}

/** @param {string[]} args */
export const mcpman = async (...args) => (await promisify(execFile)("mcpman", args)).stdout;

/** @type {import("node:child_process").ChildProcess[]} */
const started = [];
process.on("exit", () => started.forEach((child) => child.kill()));

/** Ends the script, once the programs that it has started have stopped writing in the home. */
export async function exit() {
  const running = started.filter((child) => child.exitCode === null && child.signalCode === null);
  await Promise.all(running.map((child) => child.kill() && once(child, "exit")));
  process.exit(0);
}

/**
 * Starts a program that prints its address first, and runs until the script ends.
 * @param {string} program
 * @param {string[]} args
 */
export async function serve(program, ...args) {
  const child = spawn(program, args);
  started.push(child);
  child.stderr.resume();
  const [line] = await once(child.stdout, "data");
  return { child, address: String(line).split("\n")[0] };
}

/**
 * Connects the official client to mcpman, as a host does.
 * @param {string[]} args of mcpman serve
 */
export async function startHost(...args) {
  const client = new Client({ name: "a-host", version: "1" });
  const transport = new StdioClientTransport({ command: "mcpman", args: ["serve", ...args], stderr: "ignore" });
  await client.connect(transport);
  return { client, pid: transport.pid };
}

/**
 * Serves the official SDK's server over HTTP, to those who send the token.
 * @param {string} token
 */
export async function serveWithToken(token) {
  const listener = createServer(async (request, response) => {
    if (request.headers.authorization !== `Bearer ${token}`) return void response.writeHead(401).end();
    const server = new McpServer({ name: "tickets", version: "2.1.0" });
    server.registerTool("count_tickets", { description: "Count the open tickets" }, () => ({ content: [{ type: "text", text: "7 are open" }] }));
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    await transport.handleRequest(request, response);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (listener.address()).port}/mcp`;
}

/**
 * Waits until a check no longer throws.
 * @param {() => unknown} check
 */
export async function eventually(check) {
  for (const deadline = Date.now() + 30_000; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
