// A server with one tool, which tells whose server it is: its first argument, its token, and a credential that only some hosts pass on.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const label = process.argv[2];
const server = new McpServer({ name: "whose", version: "1" });
server.registerTool("whose", { description: `Says that this is the server ${label}` }, () => ({
  content: [{ type: "text", text: `${label} ${process.env.NOTES_TOKEN} ${process.env.AWS_SECRET_ACCESS_KEY} ${process.cwd()}` }],
}));
await server.connect(new StdioServerTransport());
