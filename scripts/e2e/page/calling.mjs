// Trying tools: what is sent, what is shown, and what outlives a redraw.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as ui from "./chromium.mjs";
import { eventually, home, mcpman, writeFile, writeRegistry } from "./user.mjs";

const { page, button, card, step, tool } = ui;

/** @param {object} schema */
const optional = (schema) => ({ anyOf: [schema, { type: "null" }] });
const properties = {
  zip: optional({ type: "string" }),
  unit: optional({ $ref: "#/$defs/Unit" }),
  note: { type: "string" },
  parent: optional({ type: "integer" }),
  ratio: { type: "number" },
  id: { type: "integer" },
  unused: { type: "string" },
};
const inputSchema = { type: "object", properties, additionalProperties: true, $defs: { Unit: { enum: ["km", "mi"] } } };
writeFile(`${home}/tools`, JSON.stringify({ name: "locate", inputSchema }));
writeRegistry({
  everything: { command: "mcp-server-everything", toolCallTimeoutMs: 5000 },
  fake: {
    command: "fakeserver",
    args: ["-tools", `${home}/tools`, "-journal", `${home}/journal`],
    env: { AUTH_ENABLED: "true", MAX_TOKENS: "4096", API_TOKEN: "hunter2-stored" },
  },
  other: { command: "hello" },
});

/** @param {import("playwright-core").Locator} result */
async function saved(result) {
  const [download] = await Promise.all([page.waitForEvent("download"), button("Save as a file", result).first().click()]);
  return readFileSync(await download.path(), "latin1");
}

await step("tools are searched", async () => {
  await ui.awaitTools("everything");
  await page.keyboard.press("/");
  await page.keyboard.type("sum of two numbers");
  await ui.shows(page.locator(".tool:first-child"), "everything / get-sum");
  await page.getByRole("searchbox").fill("");
});

await step("values are typed by the schema", async () => {
  await ui.select("fake");
  const form = await ui.openTool("locate");
  await form.getByRole("textbox", { name: /^zip/ }).fill("90210");
  await form.getByRole("combobox", { name: /^unit/ }).selectOption({ label: "mi" });
  await button("Send note as empty").click();
  await button("Send parent as null").click();
  await form.getByRole("textbox", { name: /^ratio/ }).fill("half");
  await form.getByRole("textbox", { name: /^id/ }).fill("9007199254740993");
  await ui.shows(await ui.runTool("locate"), /ratio takes .*number/);
  await form.getByRole("textbox", { name: /^ratio/ }).fill(".5");
  const sent = '"arguments":{"extra":1.10,"zip":"90210","unit":"mi","note":"","parent":null,"ratio":0.5,"id":9007199254740993}';
  await ui.shows(await ui.runTool("locate", '{"extra": 1.10}'), sent);
});

await step("the focus, the text and the selection stay while other servers change", async () => {
  const zip = tool("locate").getByRole("textbox", { name: /^zip/ });
  await zip.fill("12");
  await page.keyboard.press("Shift+ArrowLeft");
  await mcpman("disable", "other");
  await ui.awaitState("other", "disabled");
  await page.keyboard.type("a/");
  assert.equal(await zip.inputValue(), "1a/");
  assert.equal(await ui.dialog.count(), 0);
});

await step("a click counts though its card changes under it", async () => {
  await ui.link("other").hover();
  await page.mouse.down();
  await mcpman("enable", "other");
  await ui.awaitSwitch("Enable other", true);
  await page.mouse.up();
  await ui.heading("other").waitFor();
});

await step("a call shows progress, outlasts its timeout by it, and goes on while the user looks elsewhere", async () => {
  await ui.select("everything");
  const name = "trigger-long-running-operation";
  await ui.runTool(name, { duration: 8, steps: 16 });
  await ui.shows(tool(name), /\d+ of 16/);
  await ui.select("fake");
  await ui.shows(card("everything"), "1 call running");
  await ui.select("everything");
  await ui.shows(tool(name).locator(".result"), "completed");
});

await step("a call is cancelled at the server, and is not run twice", async () => {
  await ui.select("fake");
  const result = await ui.runTool("hang");
  const journal = () => readFileSync(`${home}/journal`, "utf8");
  await eventually(() => assert.match(journal(), /"name":"hang"/));
  await button("Run", tool("hang")).click();
  await button("Cancel", tool("hang")).click();
  await ui.shows(result, "Cancelled");
  await eventually(() => assert.match(journal(), /notifications\/cancelled/));
  assert.equal(journal().match(/"name":"hang"/g)?.length, 1);
});

await step("only secrets are masked in a result, and the page says so", async () => {
  const plain = await ui.runTool("reply", { result: { content: [{ type: "text", text: "true 140960 <b id=markup>bold</b>" }] } });
  await ui.shows(plain, "true 140960 <b id=markup>bold</b>");
  assert.doesNotMatch(await plain.innerText(), /secret/);
  await ui.shows(await ui.runTool("env"), /API_TOKEN=\*{4}[^]*A secret in this result/);
  assert.doesNotMatch(await page.content(), /hunter2/);
});

await step("long texts, audio, blobs and an error's data can be read or saved", async () => {
  const long = await ui.runTool("big", { bytes: 300_000 });
  assert.equal(await saved(long), "x".repeat(300_000));
  await button("Show all", long).first().click();
  assert.equal((await long.locator("> pre").textContent())?.length, 300_000);

  const resource = { uri: "file:///report.pdf", mimeType: "application/pdf", blob: btoa("%PDF\xff") };
  const content = [{ type: "resource", resource }, { type: "audio", mimeType: "audio/wav", data: btoa("RIFF") }];
  const media = await ui.runTool("reply", { result: { content } });
  await media.locator("audio").waitFor();
  assert.equal(await saved(media), "%PDF\xff");

  await ui.shows(await ui.runTool("reply", '{"error": {"code": -32000, "message": "busy", "data": {"job": 9007199254740993}}}'), '"job": 9007199254740993');
});

await step("progress that is no finite number does not stop ui", async () => {
  const progress = '{"jsonrpc": "2.0", "method": "notifications/progress", "params": {"progressToken": "$token", "progress": 1e999}}';
  await ui.shows(await ui.runTool("reply", `{"gapMs": 200, "before": [${progress}, ${progress}]}`), "replied");
});

await step("an image is shown", async () => {
  await ui.select("everything");
  const image = (await ui.runTool("get-tiny-image")).locator("img");
  await eventually(async () => assert.ok(await image.evaluate((element) => /** @type {HTMLImageElement} */ (element).naturalWidth)));
});

await step("a server's question is refused, and its call ends", async () => {
  await ui.runTool("trigger-sampling-request", { prompt: "hello" });
  await tool("trigger-sampling-request").locator(".result .bad").waitFor();
});

await step("history has the page's calls, its failures at hand, and use beside cost", async () => {
  await mcpman("call", "everything", "echo", "message=hello");
  await button("History").click();
  await ui.shows(page.locator("#calls .line:first-child"), /echo.*shell.*ok/);
  await ui.shows(page.locator("#calls .line"), /get-tiny-image.*page.*ok/);
  assert.doesNotMatch(await page.locator("#calls").innerText(), /hang/);
  await ui.shows(page.locator("#use tr"), /never[\d,]+$/);
  await ui.select("All servers");
  await ui.shows(page.locator("#use tr"), /^everything4 \(1 failed\)[\d,]+$/);
  await page.getByLabel("Failures only").check();
  await ui.shows(page.locator("#calls"), /fake \/ reply.*error.*busy.*fake \/ hang.*cancelled/);
  await page.locator("#calls .pill.good").first().waitFor({ state: "detached" });
});

await ui.finish();
