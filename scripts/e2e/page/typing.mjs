// What a form shows is what is sent, and the keyboard keeps its place.
import assert from "node:assert/strict";
import * as ui from "./chromium.mjs";
import { eventually, home, mcpman, writeFile, writeRegistry } from "./user.mjs";

const { page, button, card, dialog, main, step, tool } = ui;

/** @param {string[]} units the values of the parameter unit */
function listTool(units) {
  const properties = {
    unit: { enum: units },
    strict: { type: ["boolean", "null"] },
    size: { anyOf: [{ const: "auto" }, { type: "integer" }] },
    note: { type: "string" },
  };
  writeFile(`${home}/tools`, JSON.stringify({ name: "measure", inputSchema: { type: "object", properties } }));
}
listTool(["km", "mi"]);
// Without a path of its own, the server would keep its data in its package, where the next run would find it.
const memory = { command: "mcp-server-memory", env: { MEMORY_FILE_PATH: `${home}/memory.jsonl` } };
writeRegistry({ memory, fake: { command: "fakeserver", args: ["-tools", `${home}/tools`] } });

await step("a list is read as it was meant, or refused", async () => {
  await ui.select("memory");
  const entities = ["Al", "Bo"].map((name) => ({ name, entityType: "person", observations: [] }));
  await ui.shows(await ui.runTool("create_entities", { entities }), "Bo");
  const names = (await ui.openTool("open_nodes")).getByRole("textbox", { name: /^names list of strings/ });
  for (const [typed, shown] of /** @type {const} */ ([
    ["['Al']", /double quotes/],
    ['["Al","Bo",]', /"Al"[^]*"Bo"/],
    ["Al, Bo", /one item or several/],
    ["Al\nBo", /"Al"[^]*"Bo"/],
  ])) {
    await names.fill(typed);
    await ui.shows(await ui.runTool("open_nodes"), shown);
  }
});

await step("null and unlisted values can be entered, and Enter runs the tool", async () => {
  await ui.select("fake");
  const form = await ui.openTool("measure");
  await form.getByRole("combobox", { name: /^unit/ }).selectOption({ label: "mi" });
  await form.getByRole("combobox", { name: /^strict/ }).selectOption({ label: "null" });
  await form.getByRole("textbox", { name: /^size .*such as auto/ }).fill("12");
  await form.getByRole("textbox", { name: /^note/ }).fill("hi");
  await page.keyboard.press("Enter");
  await ui.shows(form.locator(".result"), '"arguments":{"unit":"mi","strict":null,"size":12,"note":"hi"}');
});

await step("a choice that the server has dropped is not sent", async () => {
  listTool(["km"]);
  await mcpman("reload", "fake");
  await tool("measure").getByRole("option", { name: "mi" }).waitFor({ state: "detached" });
  await ui.shows(await ui.runTool("measure"), '"arguments":{"strict":null');
});

await step("a resource has its address, bad base64 is named, and progress is rounded", async () => {
  const content = [
    { type: "resource", resource: { uri: "note://one", text: "a note" } },
    { type: "image", mimeType: "image/png", data: "not base64!" },
  ];
  await ui.shows(await ui.runTool("reply", { result: { content } }), /note:\/\/one[^]*a note[^]*not valid base64/);
  const progress = { jsonrpc: "2.0", method: "notifications/progress", params: { progressToken: "$token", progress: 2 / 7, total: 1 } };
  await ui.runTool("reply", { gapMs: 200, before: Array(100).fill(progress) });
  await ui.shows(tool("reply").locator("form > .row"), /29%$/);
  await button("Cancel", tool("reply")).click();
  await ui.shows(tool("reply").locator(".result"), "Cancelled");
  assert.equal(await tool("reply").locator(":focus").innerText(), "Run");
});

await step("a search phrase does not follow the user to another server", async () => {
  await page.getByRole("searchbox").fill("measure");
  await ui.select("memory");
  await tool("read_graph").waitFor();
  assert.equal(await page.getByRole("searchbox").inputValue(), "");
});

await step("history follows being switched off and cleared, and an unused tool is switched off there", async () => {
  await button("History").click();
  await ui.shows(page.locator("#calls"), "open_nodes");
  await mcpman("history", "--record", "off");
  await ui.shows(main, "History is switched off");
  await mcpman("history", "--record", "on");
  await main.getByText("History is switched off").waitFor({ state: "detached" });
  await mcpman("history", "--clear");
  await ui.shows(page.locator("#calls"), "No call has been recorded");
  await page.locator("#use").getByRole("switch").first().click();
  await ui.shows(card("memory"), "8 tools");
});

await step("a narrow screen has the search, the arrows, Reconnect all, and the news that ui has stopped", async () => {
  await page.setViewportSize({ width: 390, height: 500 });
  await ui.link("‹ Servers").click();
  await ui.link("All servers").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  assert.equal(await page.locator(":focus").innerText(), "fake");
  await page.keyboard.press("/");
  await page.keyboard.type("a graph");
  assert.equal(await page.getByRole("searchbox").inputValue(), "a graph");
  assert.equal(await dialog.count(), 0);
  await button("Reconnect all").waitFor();

  await page.getByRole("searchbox").fill("");
  await tool("fake / crash").scrollIntoViewIfNeeded();
  ui.ui.child.kill();
  await eventually(async () => assert.equal((await page.locator("#offline").boundingBox())?.y, 0));
});

await ui.finish();
