// The main jobs, in a stock Firefox. Playwright drives only its own build, so Puppeteer drives this one.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { browserPath, entries, eventually, exit, oidcServer, screenshots, serve, serveWithToken } from "./user.mjs";

const ui = await serve("mcpman", "ui", "--no-open");
const browser = await puppeteer.launch({ browser: "firefox", executablePath: browserPath, defaultViewport: { width: 1280, height: 800 } });
const page = await browser.newPage();

/** @type {string[]} */
const faults = [];
page.on("pageerror", (error) => faults.push(String(error)));

/** @type {(label: string, within?: string) => Promise<void>} */
const press = (label, within = "") => page.locator(`::-p-xpath(${within}//*[self::button or self::a or self::label][normalize-space()="${label}"])`).click();
/** @param {string} label */
const flip = (label) => page.locator(`[role=switch][aria-label="${label}"]`).click();
/** @type {(selector: string, pattern: RegExp) => Promise<unknown>} */
const shows = (selector, pattern) => eventually(async () => assert.match(await page.$eval(selector, (element) => element.textContent ?? ""), pattern));

/** @type {(selector: string, text: string) => Promise<void>} */
async function type(selector, text) {
  await page.locator(selector).click();
  await page.keyboard.type(text);
}

async function save() {
  await press("Save", "//dialog");
  await page.waitForSelector("dialog", { hidden: true });
}

/** @type {(query: string, name: string) => Promise<void>} */
async function openTool(query, name) {
  await page.locator("#search").click({ count: 3 });
  await page.keyboard.type(query);
  await shows(".tool code", new RegExp(`^${name}$`));
  await page.locator(`::-p-xpath(//button[code="${name}"])`).click();
}

/** @type {(name: string, run: () => Promise<unknown>) => Promise<void>} */
async function step(name, run) {
  try {
    await run();
    assert.deepEqual(faults, []);
  } catch (error) {
    await page.screenshot({ path: `${screenshots}/failure.png` });
    console.error(error, `\nFAILED: ${name}`);
    process.exit(1);
  }
  await page.$$eval(".notice button", (buttons) => buttons.forEach((close) => close.click()));
  console.log("ok", name);
}

await step("a server is added, and edited", async () => {
  await page.goto(ui.address);
  await press("Add your first server");
  await type("[name=name]", "everything");
  await type("[name=command]", "mcp-server-everything");
  await save();
  await press("Edit");
  await type("[name=description]", "In Firefox");
  await press("JSON");
  await page.waitForSelector("[name=json]");
  await save();
  assert.deepEqual(entries(), { everything: { command: "mcp-server-everything", description: "In Firefox" } });
});

await step("a tool is switched off, and that is undone", async () => {
  await flip("Offer echo");
  await shows(".tool.unlisted", /^echo/);
  await press("Undo");
  await press("Undo", "//dialog");
  await page.waitForSelector(".tool.unlisted", { hidden: true });
  assert.equal(entries().everything.excludeTools, undefined);
});

await step("a tool is found and run, and shows in the history and the log", async () => {
  await openTool("get-sum", "get-sum");
  await type(".field:nth-child(1) input", "41.5");
  await type(".field:nth-child(2) input", ".5");
  await press("Run");
  await shows(".result", /is 42/);
  await page.screenshot({ path: `${screenshots}/firefox.png` });
  await press("History");
  await shows("#calls", /get-sum.*page.*ok/);
  await press("Logs");
  await shows("#log", /\w/);
  await press("Tools");
});

await step("a call shows progress, and is cancelled", async () => {
  await openTool("trigger-long-running-operation", "trigger-long-running-operation");
  await type(".field:nth-child(1) input", "600");
  await type(".field:nth-child(2) input", "1200");
  await press("Run");
  await shows(".tool form", /\d+ of 1200/);
  await press("Cancel");
  await shows(".result", /Cancelled/);
});

await step("pasted servers get their secret and their login", async () => {
  const tickets = { url: await serveWithToken("hunter2-stored"), headers: { Authorization: "Bearer ${TICKETS_TOKEN}" } };
  await press("Add server");
  await press("JSON");
  await type("[name=json]", JSON.stringify({ mcpServers: { tickets, docs: { url: oidcServer } } }));
  await save();
  await press("Set TICKETS_TOKEN");
  await type("[name=value]", "hunter2-stored");
  await save();
  await shows(".server:nth-child(3)", /1 tool/);

  await press("Log in");
  const tab = await (await browser.waitForTarget((target) => target.url().includes("/interaction/"))).page();
  assert.ok(tab);
  await tab.locator("[name=login]").fill("ada");
  await tab.locator("[name=password]").fill("any");
  await Promise.all([tab.waitForNavigation(), tab.locator("[type=submit]").click()]);
  await Promise.all([tab.waitForNavigation(), tab.locator("[type=submit]").click()]);
  await page.bringToFront();
  await shows(".server:nth-child(4)", /\d tools/);
});

await browser.close();
await exit();
