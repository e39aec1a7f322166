// What a server and an agent may do is shown, and is the user's to decide.
import assert from "node:assert/strict";
import { existsSync, mkdirSync } from "node:fs";
import * as ui from "./chromium.mjs";
import { entries, eventually, home, mcpman, startHost, writeRegistry } from "./user.mjs";

const { page, button, card, dialog, main, step, toggle } = ui;
const notes = `${home}/notes`;
mkdirSync(notes);

await step("a server is put in a sandbox, and a write that it refuses can be allowed", async () => {
  writeRegistry({ files: { command: "mcp-server-filesystem", args: [`${home}/project`] } });
  await ui.select("files");
  await toggle("Sandbox").click();
  await ui.shows(page.locator("#confinement"), "writes a private home;");
  const file = `${home}/project/out.txt`;
  await ui.runTool("write_file", { path: file, content: "a" });
  await main.getByRole("button", { name: /^Allow it to write to/ }).click();
  await ui.shows(dialog, `${home}/project`);
  assert.ok(!existsSync(file));
  await ui.shoot("allowing");
  await ui.submit("Allow");
  await ui.shows(page.locator("#confinement"), /writes a private home, .*project/);
  await ui.shows(await ui.runTool("write_file", { path: file, content: "a" }), "Successfully");
});

await step("a start that the sandbox refuses offers to allow what it needs", async () => {
  await mcpman("add", "notes", "--sandbox", "--no-verify", "--", "mcp-server-filesystem", notes);
  await card("notes").getByRole("button", { name: /^Allow it to read/ }).click();
  await ui.submit("Allow");
  await ui.awaitTools("notes");
});

await step("taking a sandbox away asks first", async () => {
  await ui.select("notes");
  await toggle("Sandbox").click();
  assert.ok(entries().notes.sandbox);
  await ui.submit("Remove the sandbox");
  assert.equal(entries().notes.sandbox, undefined);
});

await step("an agent's request stands at the top, and nothing runs before it is approved", async () => {
  const host = await startHost();
  /** @param {string} name */
  const ask = (name) => host.client.callTool({ name: "mcp_manage_add", arguments: { name, command: "mcp-server-memory", env: { [name]: "${PATH}" } } });
  await ask("wanted");
  await ask("unwanted");
  await ui.shows(page.locator("#waiting .note"), /add the server wanted[^]*mcp-server-memory[^]*PATH/);
  assert.equal(entries().wanted, undefined);
  await ui.shoot("waiting");
  await button("Deny unwanted").click();
  await button("Approve wanted").click();
  await page.locator("#waiting").waitFor({ state: "detached" });
  await eventually(async () => assert.ok((await host.client.listTools()).tools.some(({ name }) => name === "mcp__wanted__read_graph")));
  assert.equal(entries().unwanted, undefined);
  await host.client.close();
});

await step("a running server shows its memory, and Stop ends it", async () => {
  await ui.select("files");
  await ui.shows(await ui.runTool("list_allowed_directories"), "project");
  await ui.shows(page.locator(".facts"), /Memory\d+ MiB in \d process/);
  await button("Stop").click();
  await ui.awaitState("files", "idle");
  await button("Stop").waitFor({ state: "detached" });
  await ui.shows(await ui.runTool("list_allowed_directories"), "project");
});

await ui.finish();
