// An MCP server of the TypeScript SDK, guarded by oidc-provider. It prints the MCP endpoint.
//
// The provider registers clients, and shows its own login and consent pages, which take any name and password.
// The tool whoami needs the scope notes:read, and save needs notes:write. POST /expire ends every access token.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
// @ts-expect-error The package has no types.
import Provider from "oidc-provider";

/** @returns {Promise<[import("node:http").Server, string]>} */
async function listen() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return [server, `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`];
}

const [authorityServer, issuer] = await listen();
const [resourceServer, origin] = await listen();
const resource = `${origin}/mcp`;
const metadataPath = "/.well-known/oauth-protected-resource/mcp";
console.log(resource);
console.info = console.error; // The provider's notices must not follow the address.

const provider = new Provider(issuer, {
  features: {
    registration: { enabled: true },
    resourceIndicators: { getResourceServerInfo: () => ({ scope: "notes:read notes:write", accessTokenFormat: "opaque" }) },
  },
});
authorityServer.on("request", provider.callback());

/** @type {{destroy(): Promise<void>}[]} */
const accessTokens = [];
provider.on("access_token.saved", (/** @type {(typeof accessTokens)[0]} */ token) => accessTokens.push(token));

/**
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
async function serveMCP(request, response) {
  const token = await provider.AccessToken.find(request.headers.authorization?.replace("Bearer ", ""));
  if (token?.aud !== resource) {
    return response.writeHead(401, { "WWW-Authenticate": `Bearer resource_metadata="${origin}${metadataPath}"` }).end();
  }
  if (request.method !== "POST") return response.writeHead(405).end();
  const message = /** @type {{params?: {name?: string}}} */ (await json(request));
  const needed = message.params?.name === "save" ? "notes:write" : "notes:read";
  if (!token.scopes.has(needed)) {
    return response.writeHead(403, { "WWW-Authenticate": `Bearer error="insufficient_scope", scope="${needed}"` }).end();
  }
  const server = new McpServer({ name: "notes", version: "1" });
  server.registerTool("whoami", {}, () => ({ content: [{ type: "text", text: `You are ${token.accountId}.` }] }));
  server.registerTool("save", {}, () => ({ content: [{ type: "text", text: "Saved." }] }));
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await server.connect(transport);
  return transport.handleRequest(request, response, message);
}

resourceServer.on("request", async (request, response) => {
  switch (request.url) {
    case "/mcp":
      return serveMCP(request, response);
    case metadataPath:
      response.setHeader("Content-Type", "application/json");
      return response.end(JSON.stringify({ resource, authorization_servers: [issuer], scopes_supported: ["notes:read"] }));
    case "/expire":
      await Promise.all(accessTokens.splice(0).map((token) => token.destroy()));
      return response.end();
    default:
      return response.writeHead(404).end();
  }
});
