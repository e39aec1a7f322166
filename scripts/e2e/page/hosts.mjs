// A first visit adopts the hosts that are found, and the grid then decides which host gets which server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as ui from "./chromium.mjs";
import { entries, eventually, home, startHost, writeFile } from "./user.mjs";

const { page, button, dialog, main, step, toggle } = ui;

const cursor = `${home}/.cursor/mcp.json`;
const gemini = `${home}/.gemini/settings.json`;
/** @param {string} path */
const serversIn = (path) => JSON.parse(readFileSync(path, "utf8")).mcpServers;
/** @type {(path: string, mcpServers: object) => void} */
const writeConfig = (path, mcpServers) => writeFile(path, JSON.stringify({ mcpServers }, null, 2));
const memory = { command: "mcp-server-memory", env: { API_TOKEN: "hunter2-stored" } };

await step("a first visit shows the hosts that were found, with their servers", async () => {
  writeConfig(cursor, { memory });
  writeConfig(gemini, { thinking: { command: "mcp-server-sequential-thinking" } });
  await ui.shows(page.locator("#adoptable .line"), /Cursor.*memory/);
  await ui.shows(page.locator("#adoptable .line"), /Gemini CLI.*thinking/);
  await ui.shoot("first-visit");
});

await step("adopting shows what will change, and adopts only what was shown", async () => {
  await button("Adopt all…").click();
  await dialog.getByText(`The change in ${cursor}`).click();
  await ui.shows(dialog.locator(".diff .good"), "--server");
  assert.doesNotMatch(await page.content(), /hunter2/);
  assert.deepEqual(serversIn(cursor), { memory });
  await ui.shoot("adopting");

  writeConfig(cursor, { memory, files: { command: "mcp-server-filesystem", args: [`${home}/project`] } });
  await ui.refused("nothing was adopted", "Adopt");
  await ui.shows(dialog.locator(".line"), "files");
  await ui.submit("Adopt");
  await ui.notice("Adopted 2 servers of Cursor");
  assert.deepEqual(Object.keys(entries()).sort(), ["files", "memory", "thinking"]);
  assert.equal(serversIn(gemini).memory, undefined);
});

await step("a switch in the grid gives a server to one host, and its cost follows", async () => {
  await ui.select("All servers");
  await button("Hosts").click();
  await ui.awaitSwitch("Give memory to Cursor", true);
  await ui.awaitSwitch("Give memory to Gemini CLI", false);
  await ui.shows(page.locator("#grid tfoot td:last-child"), /tokens1 tool$/);
  await toggle("Give memory to Gemini CLI").click();
  await ui.awaitSwitch("Give memory to Gemini CLI", true);
  await ui.shows(page.locator("#grid tfoot td:last-child"), /tokens10 tools$/);
  assert.ok(serversIn(gemini).memory);
  await toggle("Give files to Cursor").click();
  await ui.awaitSwitch("Give files to Cursor", false);
  assert.equal(serversIn(cursor).files, undefined);
  await ui.shoot("hosts");
});

await step("a host that is set up is told from one that is running", async () => {
  await ui.shows(page.locator("#hosts .line"), /Cursor.*set up/);
  const hosts = [await startHost(...serversIn(cursor).memory.args.slice(1)), await startHost()];
  await ui.shows(page.locator("#hosts .line"), /Cursor.*running/);
  await ui.shows(page.locator("#hosts .line"), /a-host.*running/);
  for (const { client } of hosts) await client.close();
  await ui.shows(page.locator("#hosts .line"), /Cursor.*set up/);
});

await step("the changes are listed with who made them, and undone one at a time", async () => {
  await button("Changes").click();
  await ui.shows(page.locator("#changes .line:first-child"), /files.*page/);
  for (const name of ["files", "memory"]) {
    await button("Undo this", page.locator("#changes .line", { hasText: name })).click();
    await ui.submit("Undo");
    await ui.shows(page.locator("#changes .line"), new RegExp(`${name}.*undone`));
  }
  await eventually(() => assert.deepEqual([Boolean(serversIn(cursor).files), Boolean(serversIn(gemini).memory)], [true, false]));
  await ui.shoot("changes");
});

await step("the secrets are listed by name, and one is set again", async () => {
  await button("Secrets").click();
  await ui.shows(page.locator("#secrets .line"), /MEMORY_TOKEN.*used by memory/);
  await ui.shoot("secrets");
  await main.getByRole("button", { name: /MEMORY_TOKEN.* again/ }).click();
  await ui.field("value").fill("hunter3-stored");
  await ui.submit();
  assert.match(readFileSync(`${home}/.mcpkit/secrets.json`, "utf8"), /hunter3-stored/);
  assert.doesNotMatch(await page.content(), /hunter/);
});

await ui.finish();
