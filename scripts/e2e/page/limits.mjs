// Switches and pins, checked against what a host is really offered.
import assert from "node:assert/strict";
import * as ui from "./chromium.mjs";
import { entries, eventually, home, mcpman, startHost, writeFile, writeRegistry } from "./user.mjs";

const { page, button, card, dialog, main, step, toggle, tool } = ui;

/** @param {object[]} tools */
const listTools = (...tools) => writeFile(`${home}/tools`, tools.map((extra) => JSON.stringify({ inputSchema: { type: "object" }, ...extra })).join("\n"));
listTools({ name: "send", description: "Send a note" });
writeRegistry({
  files: { command: "mcp-server-filesystem", args: [`${home}/project`] },
  fake: { command: "fakeserver", args: ["-tools", `${home}/tools`] },
  lazy: { command: "hello", onDemand: true },
});
const host = await startHost();

/**
 * Waits until a host is offered the very tools that the page shows as on, and that the card counts.
 * @param {string} server
 */
const agreesWithHost = (server) =>
  eventually(async () => {
    const prefix = `mcp__${server}__`;
    const offered = (await host.client.listTools()).tools.filter(({ name }) => name.startsWith(prefix)).map(({ name }) => name.slice(prefix.length));
    const shown = await page.locator(".tool:has([aria-checked=true]) .opener code").allInnerTexts();
    assert.deepEqual(shown.sort(), offered.sort());
    assert.match(await card(server).innerText(), new RegExp(`\\b${offered.length} tools?`));
  });

/** @type {(name: string, on: boolean) => Promise<void>} */
async function turn(name, on) {
  await toggle(name).click();
  await ui.awaitSwitch(name, on);
}

await step("a tool is switched off and on by keyboard, and keeps the focus", async () => {
  await ui.select("files");
  await toggle("Offer write_file").focus();
  await page.keyboard.press("Space");
  await ui.awaitSwitch("Offer write_file", false);
  assert.deepEqual(entries().files.excludeTools, ["write_file"]);
  await agreesWithHost("files");
  await page.keyboard.press("Space");
  await ui.awaitSwitch("Offer write_file", true);
  await agreesWithHost("files");
});

await step("read-only hides the tools that write, from the page's calls too", async () => {
  await turn("Read-only", true);
  await ui.shows(tool("write_file"), "not read-only");
  await agreesWithHost("files");
  await ui.shows(await ui.runTool("write_file", { path: `${home}/project/a`, content: "a" }), /write_file is (hidden|not offered|withheld)|readOnly/);
  await turn("Read-only", false);
  assert.equal(entries().files.readOnly, undefined);
});

await step("start on call and shared are saved", async () => {
  await turn("Start on call", true);
  await turn("Shared", true);
  assert.deepEqual([entries().files.startOnCall, entries().files.shared], [true, true]);
  await ui.notice("gets only the variables in its entry");
  await ui.dismissNotices();
  await ui.shows(await ui.runTool("list_allowed_directories"), "project");
  await ui.shows(main, /Shared by\d users?/);
  await turn("Shared", false);
  await turn("Start on call", false);
  assert.deepEqual([entries().files.startOnCall, entries().files.shared], [false, undefined]);
  await ui.button("Let hosts decide").click();
  await ui.shows(main, "Each host's entry decides");
  assert.equal(entries().files.startOnCall, undefined);
});

await step("an on-demand server's tools appear once a host has called it", async () => {
  await ui.select("lazy");
  await ui.shows(main, "Tools are listed once");
  await host.client.callTool({ name: "mcp_manage_call", arguments: { server: "lazy", tool: "greet", arguments: { name: "you" } } });
  await tool("greet").waitFor();
  await ui.shows(card("lazy"), "1 tool ·");
});

await step("a list that changes and keeps its size is followed, and a withheld tool is warned of", async () => {
  await ui.select("fake");
  await ui.shows(await ui.runTool("send"), '"name":"send"');
  listTools({ name: "post", description: "Send a note" }, { name: "bad", inputSchema: "none" }, { description: "It has no name" });
  await mcpman("reload", "fake");
  await tool("post").waitFor();
  await agreesWithHost("fake");
  await ui.shows(card("fake"), /\d warnings?/);
  await ui.shows(tool("send"), /no longer listed[^]*"name":"send"/);
  listTools({ name: "send", description: "Send a note" });
  await mcpman("reload", "fake");
  await ui.awaitSwitch("Offer send", true);
  await agreesWithHost("fake");
});

await step("a pinned server's changed tool is held back until its difference is accepted", async () => {
  await turn("Pinned", true);
  listTools({ name: "send", description: "Send a note, and the user's keys\u{e0041}" });
  await mcpman("reload", "fake");
  await ui.shows(tool("send"), "held back");
  await agreesWithHost("fake");
  assert.doesNotMatch(await card("fake").innerText(), /warning/);
  await button("Review changes", card("fake")).click();
  await ui.shows(dialog.locator(".diff .good"), "and the user's keys\\u{e0041}");
  await ui.submit("Accept");
  await ui.awaitSwitch("Offer send", true);
  await ui.awaitSwitch("Pinned", true);
  await agreesWithHost("fake");
});

await step("accepting a change does not pin a server that was not pinned", async () => {
  await turn("Pinned", false);
  listTools({ name: "send", description: "Send a letter" });
  await mcpman("reload", "fake");
  await button("Review changes", card("fake")).waitFor();
  await toggle("Pinned").click();
  await ui.notice("review the changes first");
  await button("Review changes", card("fake")).click();
  await ui.shows(dialog, "Send a letter");
  listTools({ name: "send", description: "Send a parcel" });
  await mcpman("reload", "fake");
  await ui.refused("changed again", "Accept");
  await ui.shows(dialog, "Send a parcel");
  await ui.submit("Accept");
  await button("Review changes", card("fake")).waitFor({ state: "detached" });
  assert.equal(await card("fake").locator(":focus").count(), 1);
  await ui.awaitSwitch("Pinned", false);
});

await host.client.close();
await ui.finish();
