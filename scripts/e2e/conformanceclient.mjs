// The client under test in the conformance suite: mcpman, with the official TypeScript client as its host
// and a user who runs `mcpman login` when told to. Only mcpman talks to the scenario's MCP server.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const maxLogins = 3;
const url = process.argv[2];
const scenario = process.env.MCP_CONFORMANCE_SCENARIO;
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? "{}");
const env = {
  PATH: process.env.PATH ?? "",
  HOME: mkdtempSync(join(process.env.HOME ?? "", "scenario-")),
  CLIENT_SECRET: context.client_secret ?? "",
};

/** Returns the flags for a client that the scenario expects its user to have. */
function clientFlags() {
  if (scenario === "auth/basic-cimd") {
    return ["--client-id", "https://conformance-test.local/client-metadata.json"];
  }
  return context.client_id ? ["--client-id", context.client_id, "--client-secret-from", "CLIENT_SECRET"] : [];
}

/** Runs `mcpman login`, and plays the browser. The scenarios' authorization pages approve at once. */
async function logIn() {
  const login = spawn("mcpman", ["login", "scenario", "--no-open", ...clientFlags()], { env, stdio: ["ignore", "pipe", "inherit"] });
  createInterface(login.stdout).once("line", (address) => fetch(address));
  const [code] = await once(login, "exit");
  if (code !== 0) throw new Error("the login failed");
}

/**
 * Returns the arguments to call a tool with: the scenario's own, or else a value for each required property.
 * @param {import("@modelcontextprotocol/sdk/types.js").Tool} tool
 */
function argumentsFor({ name, inputSchema }) {
  /** @type {{name: string, arguments: Record<string, unknown>}[]} */
  const given = context.toolCalls ?? [];
  const properties = /** @type {Record<string, {type?: string}>} */ (inputSchema.properties);
  const made = (inputSchema.required ?? []).map((key) => [key, properties[key].type === "string" ? "text" : 1]);
  return given.find((call) => call.name === name)?.arguments ?? Object.fromEntries(made);
}

/** Uses all that the server offers through a bridge. It throws what mcpman says of a failure. */
async function useEverything() {
  const host = new Client({ name: "host", version: "1" }, { capabilities: { elicitation: { form: { applyDefaults: true } } } });
  host.setRequestHandler(ElicitRequestSchema, () => ({ action: "accept", content: {} }));
  await host.connect(new StdioClientTransport({ command: "mcpman", args: ["serve", "--names", "raw", "--manage", "none"], env }));
  try {
    const { tools } = await host.listTools();
    if (tools.length === 0) execFileSync("mcpman", ["tools", "scenario"], { env, stdio: "pipe" }); // It says why there are none.
    if (scenario === "json-schema-ref-no-deref") return; // Its server lists a tool, but takes no calls.
    const results = await Promise.all(tools.map((tool) => host.callTool({ name: tool.name, arguments: argumentsFor(tool) })));
    const failure = results.find((result) => result.isError);
    if (failure) throw new Error(JSON.stringify(failure));
    const offered = host.getServerCapabilities();
    for (const { uri } of offered?.resources ? (await host.listResources()).resources : []) await host.readResource({ uri });
    for (const { name } of offered?.prompts ? (await host.listPrompts()).prompts : []) await host.getPrompt({ name });
  } finally {
    await host.close();
  }
}

execFileSync("mcpman", ["add", "scenario", url, "--no-verify"], { env });
for (let logins = 0; ; logins++) {
  try {
    await useEverything();
    break;
  } catch (error) {
    if (logins === maxLogins || !String(error).includes("mcpman login scenario")) throw error;
    await logIn();
  }
}
