// The page says what is so: states, logs, and its own connection.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import * as ui from "./chromium.mjs";
import { home, mcpman, registryText, serve, startHost, writeFile, writeRegistry } from "./user.mjs";

const { page, button, card, main, step } = ui;
const log = page.getByLabel("Log", { exact: true });

/** @type {import("playwright-core").WebSocketRoute[]} */
const sockets = [];
await page.routeWebSocket(/api\/socket/, (socket) => {
  socket.connectToServer();
  sockets.push(socket);
});
await page.reload();

const muteOnceTold = `test -e ${home}/mute && exec fakeserver -mute; exec fakeserver`;
writeRegistry({
  fake: { command: "fakeserver", args: ["-journal", `${home}/journal`], startOnCall: false },
  moody: { command: "sh", args: ["-c", muteOnceTold] },
});

await step("a second ui shows a cached list, and starts nothing for it", async () => {
  await ui.awaitTools("fake");
  const starts = () => readFileSync(`${home}/journal`, "utf8").match(/^start/gm)?.length;
  const before = starts();
  const second = await serve("mcpman", "ui", "--no-open");
  const tab = await ui.context.newPage();
  await tab.goto(`${second.address}#fake`);
  await tab.locator(".tool", { hasText: "echo" }).waitFor();
  await tab.close();
  second.child.kill();
  await once(second.child, "exit");
  assert.equal(starts(), before);
});

await step("a crash leaves a trace after the server has healed", async () => {
  await ui.select("fake");
  await ui.runTool("log", { text: "an unrelated line" }).then((result) => ui.shows(result, "logged"));
  await ui.runTool("crash").then((result) => ui.shows(result, /exit/));
  await ui.runTool("echo").then((result) => ui.shows(result, '"name":"echo"'));
  await ui.shows(card("fake"), "Failed earlier");
  await ui.shows(main, /Failed at [\d:]+: (?!an unrelated)/);
});

await step("a running xcodemcp has a line, until it ends", async () => {
  const xcode = await serve("xcodemcp", "serve", "--http", "127.0.0.1:0", "--auto-start", "--lazy", "--bridge-path", `${home}/no-xcrun`);
  await ui.shows(page.locator("#editors"), new RegExp(`xcode · xcodemcp \\(bridge ${xcode.child.pid}\\).*no-xcrun`));
  xcode.child.kill();
  await page.locator("#editors").waitFor({ state: "detached" });
});

const host = await startHost("--only", "fake");
/** @param {string} text */
const hostLogs = (text) => host.client.callTool({ name: "mcp__fake__log", arguments: { text } });

await step("lines of several bridges stand in time order, without terminal codes", async () => {
  await hostLogs("first");
  await ui.shows(main, `connected (pid ${host.pid})`);
  await ui.runTool("log", { text: "\u001b[2K\r\u001b[31msecond\u001b[0m" }).then((result) => ui.shows(result, "logged"));
  await hostLogs("third");
  await button("Logs").click();
  await ui.shows(log, /first.*second.*third/);
  assert.doesNotMatch(await log.innerText(), /\[31m|\[0m|\[2K|\r/);
});

await step("a selection stays in a noisy log", async () => {
  await log.getByText("second").selectText();
  for (let i = 0; i < 3; i++) await hostLogs("noise\n".repeat(50) + `round ${i}`);
  await ui.shows(log, "round 2");
  assert.match(await page.evaluate(() => String(getSelection())), /second/);
});

await step("a host that is suspended neither freezes the page nor repeats its lines", async () => {
  process.kill(Number(host.pid), "SIGSTOP");
  await ui.shows(main, "none running");
  await mcpman("edit", "fake", "--description", "While suspended");
  await ui.shows(card("fake"), "While suspended");
  process.kill(Number(host.pid), "SIGCONT");
  await hostLogs("resumed");
  await ui.shows(log, "resumed");
  assert.equal((await log.innerText()).match(/third/g)?.length, 1);
});

await step("the log goes on through a broken registry and a lost connection", async () => {
  const good = registryText();
  writeRegistry("{\n  oops");
  await ui.shows(page.locator("#banners"), "line 2, column 3");
  await hostLogs("while broken");
  await ui.shows(log, "while broken");
  writeRegistry(good);
  await page.locator("#banners p").waitFor({ state: "detached" });

  assert.equal(sockets.length, 1);
  await sockets[0].close();
  await hostLogs("while away");
  await ui.shows(log, "while away");
  assert.equal((await log.innerText()).match(/while broken/g)?.length, 1);
  await host.client.close();
  await ui.shows(main, "none running");
});

await step("with logs open in seven tabs, a switch still switches", async () => {
  const tabs = [];
  for (let i = 0; i < 6; i++) {
    const tab = await ui.context.newPage();
    await tab.goto(`${ui.ui.address}#fake`);
    await tab.getByRole("button", { name: "Logs" }).click();
    await tab.getByText("second").waitFor();
    tabs.push(tab);
  }
  await ui.toggle("Enable fake").click();
  await ui.awaitState("fake", "disabled");
  for (const tab of tabs) await tab.close();
});

await step("a server that stays mute is not said to have reconnected", async () => {
  await ui.select("moody");
  await button("Connect").or(button("Reconnect")).click();
  await ui.notice("Connected to moody");
  await ui.dismissNotices();
  writeFile(`${home}/mute`, "");
  await button("Reconnect").click();
  await ui.notice("has not answered");
  await mcpman("remove", "moody");
});

await step("hosts and doctor's findings are shown", async () => {
  await ui.select("All servers");
  await button("Hosts").click();
  await ui.shows(main, "No host is set up or running");
  await mcpman("connect", "cursor");
  await ui.shows(page.locator("#hosts .line"), /Cursor.*set up.*~\/.cursor\/mcp.json/);
  await mcpman("add", "lost", "--no-verify", "--", "no-such-program");
  await button("Doctor").click();
  await button("Run the checks").click();
  await ui.shows(page.locator("#findings .line"), /server:lost.*fail.*no-such-program.*Fix: /);
});

await step("the page says that ui has stopped, and keeps what was typed", async () => {
  await ui.edit("fake");
  await ui.field("description").fill("Typed");
  ui.ui.child.kill();
  await ui.shows(page.locator("#banners"), "mcpman ui has stopped");
  await ui.refused("mcpman ui has stopped");
  assert.equal(await ui.field("description").inputValue(), "Typed");
});

await ui.finish();
