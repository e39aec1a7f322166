// Uses the page of `mcpman ui` in headless Chromium, as a person would, with the real reference servers.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { chromium } from "playwright-core";

const [executablePath, address, hostedURL, screenshots] = process.argv.slice(2);
const registryPath = `${homedir()}/.dsh/mcp-manage/servers.json`;
const registry = () => readFileSync(registryPath, "utf8");

/** @param {string[]} args */
const mcpman = (...args) => execFileSync("mcpman", args);

const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-GB" });

/** @type {string[]} */
const faults = [];
page.on("pageerror", (error) => faults.push(String(error)));
page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
page.on("request", (request) => request.url().startsWith(new URL(address).origin) || faults.push(`loaded ${request.url()}`));

/** @param {string} name */
const button = (name) => page.getByRole("button", { name, exact: true });
/** @param {string} name */
const field = (name) => page.locator(`#editor [name=${name}]`);
/** @param {string} name */
const card = (name) => page.locator(".server", { has: button(name) });
/** @param {string} name */
const tool = (name) => page.locator(".tool", { has: page.locator("summary > code", { hasText: new RegExp(`${name}$`) }) });
/** @type {(name: string, state: string) => Promise<void>} */
const awaitState = (name, state) => card(name).locator(".pill", { hasText: new RegExp(`^${state}$`) }).waitFor();
/** @param {string} kind */
const chooseKind = (kind) => page.locator(".kinds label", { hasText: kind }).click();
/** @param {string} name */
const heading = (name) => page.getByRole("heading", { name, exact: true });

/** @param {string} name */
async function select(name) {
  await button(name).click();
  await heading(name).waitFor();
}

async function save() {
  await button("Save").click();
  await page.locator("#editor").waitFor({ state: "hidden" });
}

/** @param {string} name */
async function shoot(name) {
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: `${screenshots}/${name}-${colorScheme}.png` });
  }
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll("html, nav, main, dialog")].filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.tagName),
  );
  assert.deepEqual(overflowing, [], `${name} scrolls sideways`);
}

/** @type {(name: string, run: () => Promise<void>) => Promise<void>} */
async function step(name, run) {
  try {
    await run();
  } catch (error) {
    await page.screenshot({ path: `${screenshots}/failure.png` });
    // The page comes last and on one line, for a log of which only the end is kept.
    console.error(error);
    console.error(`FAILED: ${name}. The page says: ${(await page.locator("body").innerText()).replace(/\s+/g, " ").slice(0, 2000)}`);
    process.exit(1);
  }
  assert.deepEqual(faults, [], name);
  console.log("ok", name);
}

await step("the empty page says what to do", async () => {
  await page.goto(address);
  await button("Add your first server").waitFor();
  await shoot("empty");
});

await step("a server is added by keyboard alone", async () => {
  await page.keyboard.press("a");
  await page.keyboard.type("everything");
  await page.keyboard.press("Tab");
  await page.keyboard.type("mcp-server-everything");
  await page.keyboard.press("Enter");
  await awaitState("everything", "connected");
  await card("everything").getByText(/\d+ tools · about [\d,]+ tokens/).waitFor();
  assert.deepEqual(JSON.parse(registry()).mcpServers, { everything: { command: "mcp-server-everything" } });
});

await step("a README's JSON is pasted", async () => {
  await button("Add server").click();
  await chooseKind("JSON");
  await field("json").fill('{"mcpServers": {"files": oops}}');
  await button("Save").click();
  await page.locator("#editor-error", { hasText: "line 1, column 26" }).waitFor();
  await field("json").fill(`{"mcpServers": {
    "files": {"command": "mcp-server-filesystem", "args": ["\${HOME}/project"], "description": "Read and write the project"},
    "memory": {"command": "mcp-server-memory", "env": {"API_TOKEN": "hunter2-stored"}, "_id": 9007199254740993}, // a comment
  }}`);
  await save();
  await awaitState("files", "connected");
  await awaitState("memory", "connected");
});

await step("a hosted server is saved, and its login arrives without a refresh", async () => {
  await button("Add server").click();
  await chooseKind("URL");
  await field("name").fill("docs");
  await field("url").fill(hostedURL);
  await field("description").fill("Search the documentation");
  await save();
  await awaitState("docs", "needs login");
  await card("docs").getByText("mcpman login docs").waitFor();
  spawn("mcpman", ["login", "docs", "--no-open"]).stdout.once("data", (url) => fetch(String(url).trim()));
  await awaitState("docs", "connected");
  await tool("whoami").waitFor();
});

await step("a server that is down shows its cause, then the fix", async () => {
  mcpman("add", "github", hostedURL, "--no-verify", "--header", "Authorization: Bearer ${GITHUB_TOKEN}");
  await card("github").getByText(/GITHUB_TOKEN is not set/).waitFor();
  await card("github").getByText("mcpman secret set GITHUB_TOKEN").waitFor();
});

await step("a failed edit keeps the entry, and a mask keeps its secret", async () => {
  const before = registry();
  await select("memory");
  await button("Edit").click();
  assert.equal(await field("env").inputValue(), "API_TOKEN=****");
  await field("command").fill("no-such-program");
  await button("Save").click();
  await page.locator("#editor-error", { hasText: "no-such-program" }).waitFor();
  await shoot("edit");
  assert.equal(registry(), before);

  await field("command").fill("mcp-server-memory");
  await field("env").fill("API_TOKEN=****\nMODE=a=b");
  await chooseKind("JSON");
  assert.match(await field("json").inputValue(), /"MODE": "a=b"/);
  await save();
  assert.equal(registry(), before.replace('"hunter2-stored"', '"hunter2-stored",\n        "MODE": "a=b"'));
  await awaitState("memory", "connected");
  assert.doesNotMatch(await page.content(), /hunter2/);
});

await step("tools are searched and tried", async () => {
  await select("All servers");
  await page.keyboard.press("/");
  await page.keyboard.type("sum of two numbers");
  await page.locator(".tool:first-child", { hasText: "get-sum" }).waitFor();
  await page.locator("#search").fill("");
  await select("everything");
  await page.locator(".tool > summary > code", { hasText: /^echo$/ }).waitFor(); // No longer "everything / echo".
  await tool("get-tiny-image").locator("> summary").click();
  await tool("get-tiny-image").getByRole("button", { name: "Run" }).click();
  await page.waitForFunction(() => /** @type {HTMLImageElement | null} */ (document.querySelector(".result img"))?.naturalWidth);
  await shoot("image");
  await tool("get-tiny-image").locator("> summary").click();

  await page.locator("#search").fill("sum");
  await page.locator(".tool:first-child", { hasText: "get-sum" }).waitFor();
  await tool("get-sum").locator("> summary").click();
  await tool("get-sum").getByLabel(/^a /).fill("40");
  await tool("get-sum").getByLabel(/^b /).fill("2");
  await page.keyboard.press("Enter");
  await tool("get-sum").locator(".result > pre", { hasText: "42" }).waitFor();
  await page.locator("#toast:empty").waitFor({ state: "attached" });
  await shoot("page");
  await tool("get-sum").getByText("Schema", { exact: true }).click();
  await tool("get-sum").getByText('"inputSchema"').waitFor();
  await page.locator("#search").fill("");
});

await step("a host's bridge shows up", async () => {
  const host = spawn("mcpman", ["serve", "--only", "everything"], { stdio: ["pipe", "ignore", "inherit"] });
  host.stdin.write('{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"host","version":"1"}}}\n');
  await page.getByText(`connected (pid ${host.pid})`).waitFor();
  host.stdin.end();
  await page.getByText("none running").waitFor();
});

await step("a click counts though its card changes under it", async () => {
  await button("docs").hover();
  await page.mouse.down();
  mcpman("disable", "docs");
  await awaitState("docs", "disabled");
  await page.mouse.up();
  await heading("docs").waitFor();
  await card("docs").getByRole("switch").click();
  await awaitState("docs", "connected");
  await select("everything");
});

await step("servers are switched and reconnected, and the focus stays", async () => {
  await button("everything").focus();
  await page.keyboard.press("ArrowDown");
  await heading("files").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await awaitState("files", "disabled");
  assert.equal(JSON.parse(registry()).mcpServers.files.enabled, false);
  await page.keyboard.press("Space");
  await awaitState("files", "connected");

  await select("memory");
  await button("Logs").click();
  const starts = () => page.locator("#logs").innerText().then((log) => log.split("running on stdio").length);
  await page.locator("#logs", { hasText: "running on stdio" }).waitFor();
  for (const name of ["Reconnect", "Reconnect all"]) {
    const before = await starts();
    await button(name).click();
    await page.waitForFunction((n) => document.getElementById("logs")?.innerText.split("running on stdio")[n] !== undefined, before);
  }
});

await step("a server's markup stays text, and long errors keep the layout", async () => {
  const markup = "<b id=markup>bold</b>";
  const complain = `console.error("${markup}" + "x".repeat(1500) + "\\n" + "y ".repeat(900)); process.exit(1)`;
  mcpman("add", "noisy", "--no-verify", "--description", markup, "--", "node", "-e", complain);
  await select("noisy");
  await page.locator(".trouble", { hasText: markup }).waitFor();
  await page.locator("#logs", { hasText: markup }).waitFor();
  await shoot("error");
  await page.setViewportSize({ width: 390, height: 800 });
  await shoot("narrow");
  await page.setViewportSize({ width: 1280, height: 800 });
  assert.equal(await page.locator("#markup").count(), 0);

  await select("everything");
  await button("Tools").click();
  await tool("echo").locator("> summary").click();
  await tool("echo").getByLabel("message").fill(markup);
  await tool("echo").getByRole("button", { name: "Run" }).click();
  await tool("echo").locator(".result > pre", { hasText: markup }).waitFor();
});

await step("removing asks first", async () => {
  await select("noisy");
  await page.locator("#remove").click();
  await page.keyboard.press("Escape");
  assert.match(registry(), /noisy/);
  await page.locator("#remove").click();
  await page.locator("#confirm").getByRole("button", { name: "Remove" }).click();
  await card("noisy").waitFor({ state: "detached" });
  assert.doesNotMatch(registry(), /noisy/);
});

await step("a broken registry is named, and the servers stay", async () => {
  writeFileSync(registryPath, "{\n  oops");
  await page.locator("#banners", { hasText: "line 2, column 3" }).waitFor();
  await awaitState("everything", "connected");
});

await browser.close();
