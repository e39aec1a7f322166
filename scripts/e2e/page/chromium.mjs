// Opens the page of mcpman ui in headless Chromium, and names its parts as a person would.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { browserPath, exit, screenshots, serve } from "./user.mjs";

export const ui = await serve("mcpman", "ui", "--no-open");
const browser = await chromium.launch({ executablePath: browserPath, args: ["--disable-gpu", "--disable-quic"] });
const desk = { width: 1280, height: 800 };
export const context = await browser.newContext({ viewport: desk, locale: "en-GB" });
export const page = await context.newPage();

/** @type {string[]} */
const faults = [];
page.on("pageerror", (error) => faults.push(String(error)));
page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
page.on("request", (request) => request.url().startsWith(new URL(ui.address).origin) || faults.push(`loaded ${request.url().slice(0, 100)}`));

/** @typedef {import("playwright-core").Locator} Locator */

export const dialog = page.getByRole("dialog");
export const main = page.getByRole("main");

/** @type {(name: string, within?: Locator) => Locator} */
export const button = (name, within) => (within ?? page).getByRole("button", { name, exact: true });
/** @type {(name: string, within?: Locator) => Locator} */
export const toggle = (name, within) => (within ?? page).getByRole("switch", { name, exact: true });
/** @param {string} name */
export const link = (name) => page.getByRole("link", { name, exact: true });
/** @param {string} name */
export const heading = (name) => page.getByRole("heading", { name, exact: true });
/** @param {string} name */
export const field = (name) => dialog.locator(`[name=${name}]`);
/** @param {string} name */
export const card = (name) => page.locator(".server", { has: link(name) });
/** @param {string} name */
export const tool = (name) => page.locator(".tool", { has: page.locator(".opener code", { hasText: new RegExp(`^${name}$`) }) });

/** @type {(where: Locator, hasText: string | RegExp) => Promise<void>} */
export const shows = (where, hasText) => where.filter({ hasText }).first().waitFor();
/** @param {string | RegExp} text */
export const notice = (text) => shows(page.locator(".notice"), text);
/** @type {(name: string, state: string) => Promise<void>} */
export const awaitState = (name, state) => shows(card(name).locator(".pill"), new RegExp(`^${state}$`));
/** @param {string} name */
export const awaitTools = (name) => shows(card(name), /\d+ tools? · about/);
/** @type {(name: string, on: boolean) => Promise<void>} */
export const awaitSwitch = (name, on) => toggle(name).and(page.locator(`[aria-checked=${on}]:not([aria-busy])`)).waitFor();

/** @param {string} kind */
export async function chooseKind(kind) {
  await dialog.getByRole("radio", { name: kind }).click();
  await dialog.getByRole("radio", { name: kind, checked: true }).waitFor();
}

/**
 * Opens the form that adds servers, and pastes JSON into it.
 * @param {string} json
 */
export async function paste(json) {
  await button("Add server").click();
  await chooseKind("JSON");
  await field("json").fill(json);
}

/** @param {string} name */
export async function select(name) {
  await link(name).click();
  await heading(name).waitFor();
}

/** @param {string} name */
export async function edit(name) {
  await select(name);
  await button("Edit").click();
  await dialog.waitFor();
}

/** @param {string} action */
export async function submit(action = "Save") {
  await button(action, dialog).click();
  await dialog.waitFor({ state: "detached" });
}

/** @param {string | RegExp} reason */
export async function refused(reason, action = "Save") {
  await button(action, dialog).click();
  await shows(dialog.getByRole("alert"), reason);
}

/** @param {string} name */
export async function openTool(name) {
  const opener = tool(name).locator(".opener");
  if ((await opener.getAttribute("aria-expanded")) === "false") await opener.click();
  await button("Run", tool(name)).waitFor();
  return tool(name);
}

/**
 * Runs a tool with arguments as JSON, and returns where its result is shown.
 * @param {string} name
 * @param {string | object} args
 */
export async function runTool(name, args = {}) {
  const form = await openTool(name);
  const json = form.getByLabel("Arguments as JSON");
  if (await json.isHidden()) await form.locator("summary", { hasText: "as JSON" }).click();
  await json.fill(typeof args === "string" ? args : JSON.stringify(args));
  await button("Run", form).click();
  return form.locator(".result");
}

export async function dismissNotices() {
  await page.evaluate(() => document.querySelectorAll(".notice button").forEach((close) => /** @type {HTMLElement} */ (close).click()));
}

export const phone = { width: 390, height: 800 };

/**
 * Takes screenshots at a phone's width and in dark and light, and checks that the view fits each window.
 * @param {string} name
 */
export async function shoot(name) {
  await dismissNotices();
  for (const [suffix, size, colorScheme] of /** @type {const} */ ([["phone", phone, "light"], ["dark", desk, "dark"], ["light", desk, "light"]])) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: `${screenshots}/${name}-${suffix}.png` });
    const overflowing = await page.evaluate(() =>
      [...document.querySelectorAll("html, nav, main, dialog, .body")].filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.tagName),
    );
    assert.deepEqual(overflowing, [], `${name}-${suffix} scrolls sideways`);
  }
}

/**
 * Runs one step of a topic. A failure ends the script, with what the page said.
 * @param {string} name
 * @param {() => Promise<unknown>} run
 */
export async function step(name, run) {
  try {
    await run();
    assert.deepEqual(faults, []);
  } catch (error) {
    await page.screenshot({ path: `${screenshots}/failure.png` });
    // The page comes last and on one line, for a log of which only the end is kept.
    console.error(String(error), faults);
    console.error(`FAILED: ${name}. The page says: ${(await page.locator("nav, [role=alert], .notice, .result").allInnerTexts()).join(" | ").replace(/\s+/g, " ").slice(-2000)}`);
    process.exit(1);
  }
  await dismissNotices();
  console.log("ok", name);
}

export async function finish() {
  await browser.close();
  await exit();
}

await page.goto(ui.address);
