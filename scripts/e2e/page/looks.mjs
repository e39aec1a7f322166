// Each view fits its window, in light and dark and at a phone's width. The screenshot page-light.png is the README's.
import assert from "node:assert/strict";
import * as ui from "./chromium.mjs";
import { home, mcpman, serveWithToken, writeRegistry } from "./user.mjs";

const { page, button, card, phone, shoot, step } = ui;

await step("the empty page says what to do", async () => {
  await button("Add your first server").waitFor();
  await shoot("empty");
});

await step("servers, and a tool being tried", async () => {
  const url = await serveWithToken("hunter2-stored");
  writeRegistry({
    everything: { command: "mcp-server-everything", startOnCall: true },
    files: { command: "mcp-server-filesystem", args: [`${home}/project`], description: "Read the project", readOnly: true },
    memory: { command: "mcp-server-memory" },
    tickets: { url, headers: { Authorization: "Bearer hunter2-stored" }, description: "The team's tickets" },
    github: { url, headers: { Authorization: "Bearer ${GITHUB_TOKEN}" } },
  });
  for (const name of ["everything", "files", "memory", "tickets"]) await ui.awaitTools(name);
  await shoot("list");
  await ui.select("everything");
  await page.getByRole("searchbox").fill("sum");
  await ui.tool("echo").waitFor({ state: "detached" });
  const form = await ui.openTool("get-sum");
  await form.getByRole("textbox", { name: /^a / }).fill("40");
  await form.getByRole("textbox", { name: /^b / }).fill("2");
  await page.keyboard.press("Enter");
  await ui.shows(form.locator(".result"), "42");
  await ui.awaitState("everything", "connected");
  await shoot("page");
  await page.getByRole("searchbox").fill("");
});

await step("the other views", async () => {
  await ui.select("files");
  await ui.shows(await ui.runTool("read_text_file", { path: `${home}/outside.txt` }), "denied");
  await shoot("tools");
  await button("Edit").click();
  await ui.field("command").fill("no-such-program");
  await ui.refused("no-such-program");
  await shoot("edit");
  await button("Cancel").click();
  await ui.select("All servers");
  await button("History").click();
  await page.locator("#use").waitFor();
  await shoot("history");
  await button("Doctor").click();
  await button("Run the checks").click();
  await ui.shows(ui.main, "Checked at");
  assert.doesNotMatch(await ui.main.innerText(), /have changed/);
  await shoot("doctor");
});

await step("a server's markup stays text, and long errors keep the layout", async () => {
  const markup = "<b id=markup>bold</b>";
  const complain = `console.error("${markup}" + "x".repeat(1500) + "\\n" + "y ".repeat(900)); process.exit(1)`;
  await mcpman("add", "noisy", "--no-verify", "--description", markup, "--", "node", "-e", complain);
  await ui.select("noisy");
  await button("Logs").click();
  await page.locator(".trouble").waitFor();
  await ui.shows(page.locator("#log"), markup);
  await shoot("error");
  assert.equal(await page.locator("#markup").count(), 0);
});

await step("the arrows move through the list", async () => {
  await ui.link("everything").focus();
  await page.keyboard.press("ArrowDown");
  await ui.heading("files").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await ui.awaitState("files", "disabled");
});

await step("on a phone, a picked server is in view, and there is a way back", async () => {
  await page.setViewportSize(phone);
  await ui.link("‹ Servers").click();
  await ui.select("noisy");
  const top = (await ui.heading("noisy").boundingBox())?.y ?? -1;
  assert.ok(top > 0 && top < phone.height / 2, `its heading is at ${top}`);
  await page.goBack();
  await card("noisy").waitFor();
});

await ui.finish();
