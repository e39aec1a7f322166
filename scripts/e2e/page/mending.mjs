// After a mistake, nothing that the user typed is lost, and the page offers a way on.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import * as ui from "./chromium.mjs";
import { entries, home, mcpman, registryText, serveWithToken, startHost, writeFile, writeRegistry } from "./user.mjs";

const { page, button, card, dialog, field, step } = ui;

await step("a pasted server that was saved can be corrected along with one that was refused", async () => {
  /** @type {(token: string, command: string) => string} */
  const readme = (token, command) => JSON.stringify({ one: { command: "mcp-server-memory", env: { API_TOKEN: token } }, two: { command } });
  await ui.paste(readme("first-try", "no-such-program"));
  await ui.refused("Saved: one");
  await field("json").fill(readme("second-try", "hello"));
  await ui.submit();
  assert.deepEqual([entries().one.env.API_TOKEN, entries().two.command], ["second-try", "hello"]);
});

await step("Undo takes back all the servers of one paste", async () => {
  const before = registryText();
  await ui.paste(JSON.stringify(Object.fromEntries(["a", "b", "c"].map((name) => [name, { command: "fakeserver", args: ["-label", name] }]))));
  await ui.submit();
  await card("c").waitFor();
  await button("Undo").click();
  await ui.submit("Undo");
  assert.equal(registryText(), before);
});

await step("a README's placeholder is asked for, and a mistyped secret is set again", async () => {
  await ui.paste(JSON.stringify({ tickets: { url: await serveWithToken("hunter2-stored"), headers: { Authorization: "Bearer <YOUR_TOKEN>" } } }));
  await button("Save").click();
  await ui.heading("Set TICKETS_TOKEN").waitFor();
  await field("value").fill("hunter2-mistyped");
  await ui.submit();
  assert.equal(entries().tickets.headers.Authorization, "Bearer ${TICKETS_TOKEN}");
  await button("Set TICKETS_TOKEN again", card("tickets")).click();
  await field("value").fill("hunter2-stored");
  await ui.submit();
  await ui.shows(await ui.runTool("count_tickets"), "7 are open");
  await ui.awaitState("tickets", "connected");
  assert.doesNotMatch(await card("tickets").innerText(), /Failed earlier/);
});

await step("starting again after a conflict keeps the other changes", async () => {
  await ui.edit("one");
  await mcpman("edit", "one", "--description", "From the shell");
  await field("description").fill("From the page");
  await field("env").fill("API_TOKEN=****\n# a note=1\nexport MODE=fast");
  await ui.refused("changed elsewhere");
  await button("Start again from this entry").click();
  await dialog.locator(".note").waitFor({ state: "detached" });
  await ui.submit();
  assert.deepEqual([entries().one.description, entries().one.env], ["From the shell", { API_TOKEN: "second-try", MODE: "fast" }]);
});

await step("a name that is written twice shows both entries, and both can be kept", async () => {
  writeRegistry('{"mcpServers": {"twin": {"command": "mcp-server-memory"}, "twin": {"command": "hello"}}}');
  await button("Mend the entry", card("twin")).click();
  await ui.shows(dialog.locator(".note"), "mcp-server-memory");
  assert.equal(await field("command").inputValue(), "hello");
  await button("Cancel").click();
  await ui.select("twin");
  await button("Rename").click();
  await field("name").fill("other");
  await ui.submit("Rename");
  assert.deepEqual(entries(), { twin: { command: "mcp-server-memory" }, other: { command: "hello" } });
});

await step("a trial that fails beside the running server says that it can be skipped", async () => {
  writeRegistry({ locked: { command: "flock", args: ["-n", `${home}/lock`, "fakeserver"] } });
  await ui.select("locked");
  await ui.shows(await ui.runTool("echo"), "echo");
  await ui.edit("locked");
  await field("args").fill(`${await field("args").inputValue()}\n-page\n5`);
  await ui.refused("untick “Try it before saving”");
  await dialog.getByLabel("Try it before saving").uncheck();
  await ui.submit();
});

await step("a server that is killed is down, with the cause", async () => {
  writeRegistry({ fake: { command: "fakeserver", args: ["-fail-if", `${home}/broken`], startOnCall: false } });
  await ui.select("fake");
  const pid = await (await ui.runTool("pid")).locator("> pre").innerText();
  process.kill(Number(pid), "SIGKILL");
  await ui.awaitState("fake", "failed");
  await ui.shows(card("fake"), /killed/);
  await ui.shows(page.locator("#summary"), "1 to look at");
});

await step("a failure in ui does not outlast the server's healing in a host", async () => {
  writeFile(`${home}/broken`, "the database is down");
  await button("Reconnect").click();
  await ui.notice("the database is down");
  rmSync(`${home}/broken`);
  const host = await startHost();
  await host.client.callTool({ name: "mcp__fake__echo", arguments: {} });
  await ui.awaitState("fake", "connected");
  await host.client.close();
});

await step("a variable that ui has and a host lacks can be set", async () => {
  // The tests give ui this variable, and the official client does not pass it on to a host's bridge.
  writeRegistry({ needy: { command: "fakeserver", env: { BROWSER: "${PAGE_BROWSER}" }, startOnCall: false } });
  const host = await startHost();
  await button("Set PAGE_BROWSER", card("needy")).click();
  await field("value").fill("stored-for-hosts");
  await ui.submit();
  await ui.awaitState("needy", "connected");
  await host.client.close();
});

await step("a search finds the tools of an on-demand server that has never been listed", async () => {
  writeRegistry({ thinking: { command: "mcp-server-sequential-thinking", onDemand: true } });
  await card("thinking").waitFor();
  await ui.select("All servers");
  await page.getByRole("searchbox").fill("think through a problem");
  await ui.tool("thinking / sequentialthinking").waitFor();
});

await ui.finish();
