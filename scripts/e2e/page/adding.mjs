// Adding servers, removing them, and taking it back.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import * as ui from "./chromium.mjs";
import { entries, eventually, home, mcpman, registryText, writeFile } from "./user.mjs";

const { page, button, card, dialog, field, paste, step } = ui;

await step("a server is added by keyboard alone", async () => {
  await button("Add your first server").waitFor();
  await page.keyboard.press("a");
  await page.keyboard.type("memory");
  await page.keyboard.press("Tab");
  await page.keyboard.type("mcp-server-memory");
  await page.keyboard.press("Enter");
  await ui.notice(/Saved memory. It connected, and has \d+ tools/);
  await ui.tool("read_graph").waitFor();
  assert.deepEqual(entries(), { memory: { command: "mcp-server-memory" } });
});

await step("a relative path is anchored, as by mcpman add", async () => {
  await button("Add server").click();
  await field("name").fill("files");
  await field("command").fill("mcp-server-filesystem");
  await field("args").fill(".");
  await page.keyboard.press("Control+Enter");
  await ui.notice("Saved files");
  await mcpman("add", "twin", "--no-verify", "--", "mcp-server-filesystem", ".");
  assert.deepEqual(entries().files, entries().twin);
  assert.ok(JSON.stringify(entries().files).includes(`${home}/project`));
});

await step("a pasted README goes on past a server that lacks a secret, and one that fails", async () => {
  await paste('{"mcpServers": {"one": oops}}');
  await ui.refused("line 1, column 24");
  /** @param {string} command */
  const readme = (command) => `{"mcpServers": {
    "one": {"command": "hello"},
    "two": {"command": "hello", "env": {"TOKEN": "\${TWO_TOKEN}"}}, // a comment
    "three": {"command": "${command}"},
    "four": {"command": "hello"},
  }}`;
  await field("json").fill(readme("no-such-program"));
  await ui.refused(/three: .*no-such-program[^]*Saved: one, two, four/);
  await field("json").fill(readme("hello"));
  await ui.submit();
  for (const name of ["one", "three", "four"]) await ui.awaitTools(name);
  await button("Set TWO_TOKEN", card("two")).waitFor();
});

await step("another host's snippet is translated, and takes the name that was typed", async () => {
  await paste('```json\n{"mcp": {"My Server": {"type": "local", "command": ["fakeserver", "-label", "x"]}}}\n```');
  await field("name").fill("mine");
  await ui.submit();
  assert.deepEqual([entries().mine.command, entries().mine.args], ["fakeserver", ["-label", "x"]]);
});

await step("Cancel stops a trial, saves nothing, and leaves the next form alone", async () => {
  const pidFile = `${home}/slow.pid`;
  await paste(JSON.stringify({ slow: { command: "sh", args: ["-c", `echo $$ > ${pidFile}; until test -e ${home}/go; do sleep 0.1; done; exec hello`] } }));
  await button("Save").click();
  await ui.shows(dialog, "Trying slow…");
  await eventually(() => assert.match(readFileSync(pidFile, "utf8"), /\d\n/));
  await button("Cancel").click();
  await button("Add server").click();
  await field("name").fill("next");
  await eventually(() => assert.ok(!existsSync(`/proc/${readFileSync(pidFile, "utf8").trim()}`)));
  writeFile(`${home}/go`, "");
  assert.equal(await field("name").inputValue(), "next");
  assert.equal(entries().slow, undefined);
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
});

await step("a mask is never saved as a secret", async () => {
  await paste('{"copy": {"command": "hello", "env": {"API_TOKEN": "****"}}}');
  await ui.refused("****");
  await button("Cancel").click();
  assert.equal(entries().copy, undefined);
});

await step("removing asks first, and a slow removal does not swallow the next", async () => {
  await mcpman("add", "stubborn", "--", "fakeserver", "-stubborn");
  await ui.select("stubborn");
  await button("Connect").click();
  await ui.awaitState("stubborn", "connected");
  await button("Remove").click();
  await page.keyboard.press("Escape");
  assert.ok(entries().stubborn);
  for (const name of ["stubborn", "twin"]) {
    await ui.select(name);
    await button("Remove").click();
    await ui.submit("Remove");
  }
  for (const name of ["stubborn", "twin"]) await card(name).waitFor({ state: "detached" });
  assert.doesNotMatch(registryText(), /stubborn|twin/);
});

await step("a server is renamed, and Undo takes that back", async () => {
  const before = registryText();
  await ui.select("memory");
  await button("Rename").click();
  await field("name").fill("files");
  await ui.refused("already", "Rename");
  await field("name").fill("notes");
  await ui.submit("Rename");
  await ui.heading("notes").waitFor();
  await button("Undo").click();
  await ui.shows(dialog, /renamed memory/);
  await ui.submit("Undo");
  await card("memory").waitFor();
  assert.equal(registryText(), before);
});

await step("Undo leaves alone a change that came after it was asked", async () => {
  await mcpman("disable", "one");
  await ui.awaitState("one", "disabled");
  await button("Undo").click();
  await mcpman("disable", "four");
  await ui.refused("changed again", "Undo");
  assert.deepEqual([entries().one.enabled, entries().four.enabled], [false, false]);
});

await ui.finish();
