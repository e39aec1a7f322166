// An edit changes what the user changed, and nothing else.
import assert from "node:assert/strict";
import * as ui from "./chromium.mjs";
import { entries, home, mcpman, registryText, writeRegistry } from "./user.mjs";

const { page, button, card, dialog, field, step } = ui;

await step("a change made elsewhere survives a form that was open", async () => {
  writeRegistry({ memory: { command: "mcp-server-memory" } });
  await ui.edit("memory");
  const newer = { command: "mcp-server-memory", env: { API_TOKEN: "hunter2-stored" }, excludeTools: ["delete_*"], enabled: false };
  writeRegistry({ memory: newer });
  await field("description").fill("Needs API key: ask me");
  await ui.submit();
  assert.deepEqual(entries().memory, { ...newer, description: "Needs API key: ask me" });
});

await step("a conflict is shown, and never overwritten", async () => {
  await ui.edit("memory");
  await mcpman("edit", "memory", "--description", "From the shell");
  await field("description").fill("From the page");
  await ui.refused("description");
  await ui.shows(dialog, '"description": "From the shell"');
  assert.equal(entries().memory.description, "From the shell");
  await button("Start again from this entry").click();
  await field("description").fill("Needs API key: ask me");
  await ui.submit();
  await ui.edit("memory");
  await field("description").fill(`${await field("description").inputValue()} first`);
  await ui.submit();
  assert.equal(entries().memory.description, "Needs API key: ask me first");
});

await step("a disabled server is saved as untried", async () => {
  await ui.dismissNotices();
  await ui.edit("memory");
  await field("cwd").fill(home);
  await ui.submit();
  await ui.notice("untried");
  await mcpman("enable", "memory");
});

await step("a failed edit keeps the entry, and a mask keeps its secret", async () => {
  const before = registryText();
  await ui.edit("memory");
  assert.equal(await field("env").inputValue(), "API_TOKEN=****");
  await field("command").fill("no-such-program");
  await ui.refused("no-such-program");
  assert.equal(registryText(), before);
  await field("command").fill("mcp-server-memory");
  await field("env").fill("API_TOKEN=****\nMODE=a=b");
  await ui.submit();
  assert.deepEqual(entries().memory.env, { API_TOKEN: "hunter2-stored", MODE: "a=b" });
  assert.doesNotMatch(await page.content(), /hunter2/);
});

await step("the three views show one entry, and the JSON takes a README's shape", async () => {
  await ui.edit("memory");
  await field("description").fill("Typed");
  await field("args").fill("--typed");
  for (const kind of ["URL", "JSON"]) await ui.chooseKind(kind);
  assert.match(await field("json").inputValue(), /"command": "mcp-server-memory"[^]*"Typed"[^]*"--typed"/);
  await ui.chooseKind("Command");
  assert.equal(await field("command").inputValue(), "mcp-server-memory");
  await ui.chooseKind("JSON");
  await field("json").fill('{"mcpServers": {"memory": {\n// a comment\n"command": "hello", "_id": 9007199254740993}}}');
  await ui.refused("a comment cannot be saved");
  await field("json").fill((await field("json").inputValue()).replace("// a comment", ""));
  await ui.chooseKind("Command");
  assert.equal(await field("command").inputValue(), "hello");
  await ui.submit();
  assert.deepEqual(Object.keys(entries().memory), ["command", "_id"]);
  assert.match(registryText(), /9007199254740993/);
});

await step("one argument changes, and the others keep their values and comments", async () => {
  /** @param {string} last */
  const text = (last) => `{"mcpServers": {"odd": {"command": "fakeserver", "args": [
    "-label", // its name
    "", // is empty
    "two\\nlines",
    8080,
    "${last}" // the last
  ]}}}`;
  writeRegistry(text("x"));
  await ui.edit("odd");
  await field("args").fill((await field("args").inputValue()).replace(/x$/, "y"));
  await ui.submit();
  assert.equal(registryText(), text("y"));
});

await step("a URL with a query can be added to", async () => {
  writeRegistry({ remote: { url: "http://127.0.0.1:1/mcp?profile=dev&key=hunter2-stored", enabled: false } });
  await ui.edit("remote");
  await field("url").fill(`${await field("url").inputValue()}&debug=1`);
  await ui.submit();
  assert.equal(entries().remote.url, "http://127.0.0.1:1/mcp?profile=dev&key=hunter2-stored&debug=1");
});

await step("a new description restarts nothing", async () => {
  writeRegistry({ locked: { command: "flock", args: ["-n", `${home}/lock`, "fakeserver"] } });
  await ui.select("locked");
  const pid = async () => (await ui.runTool("pid")).locator("> pre").innerText();
  const before = await pid();
  await ui.edit("locked");
  await field("description").fill("Holds a lock");
  await ui.submit();
  assert.equal(await pid(), before);
});

await step("entries with a bad name, or with two transports, are mended", async () => {
  writeRegistry({ "100%": { command: "hello" }, "my.server": { command: "hello" }, both: { command: "hello", url: "http://127.0.0.1:1/mcp" } });
  for (const [bad, good] of [["100%", "full"], ["my.server", "mine"]]) {
    await ui.select(bad);
    await button("Give it a valid name", card(bad)).click();
    await field("name").fill(good);
    await ui.submit("Rename");
    await ui.awaitTools(good);
  }
  await button("Mend the entry", card("both")).click();
  await ui.shows(dialog, "both a command and a URL");
  await ui.submit();
  assert.deepEqual(entries(), { full: { command: "hello" }, mine: { command: "hello" }, both: { command: "hello" } });
});

await step("an entry that is not UTF-8 is named, and the page stays alive", async () => {
  writeRegistry(Buffer.from('{"mcpServers": {"latin": {"command": "hello", "description": "café"}}}', "latin1"));
  await ui.shows(page.locator("nav, #banners"), "UTF-8");
});

await ui.finish();
