// Servers that want a token or a login get it from their cards.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as ui from "./chromium.mjs";
import { entries, home, mcpman, oidcServer, registryText, serveWithToken } from "./user.mjs";

const { page, button, card, field, step } = ui;

/** @type {(name: string, url: string, headers?: string) => Promise<void>} */
async function addRemote(name, url, headers = "") {
  await button("Add server").click();
  await ui.chooseKind("URL");
  await field("name").fill(name);
  await field("url").fill(url);
  await field("headers").fill(headers);
  await ui.submit();
}

/** @param {import("playwright-core").Page} tab the provider's login form */
async function signIn(tab) {
  await tab.locator("[name=login]").fill("ada");
  assert.equal(await tab.evaluate(() => window.opener), null);
  await tab.locator("[name=password]").fill("any");
  await tab.getByRole("button", { name: "Sign-in" }).click();
  await tab.getByRole("button", { name: "Continue" }).click();
  await tab.getByText("You are logged in").waitFor();
  await tab.close();
}

await step("a missing secret is set from the card that asks for it", async () => {
  await addRemote("tickets", await serveWithToken("hunter2-stored"), "Authorization: Bearer ${TICKETS_TOKEN}");
  await ui.awaitState("tickets", "needs a secret");
  await button("Set TICKETS_TOKEN", card("tickets")).click();
  await field("value").fill("hunter2-stored");
  await ui.submit();
  await ui.shows(await ui.runTool("count_tickets"), "7 are open");
  assert.doesNotMatch((await page.content()) + registryText(), /hunter2/);
});

await step("an edit that needs a new secret asks for it", async () => {
  await ui.edit("tickets");
  await field("headers").fill("Authorization: Bearer ${OTHER_TOKEN}");
  await ui.refused("Set OTHER_TOKEN");
  await ui.dialog.getByLabel("OTHER_TOKEN", { exact: true }).fill("hunter2-stored");
  await ui.submit();
  assert.equal(entries().tickets.headers.Authorization, "Bearer ${OTHER_TOKEN}");
});

await step("a login is started from the card, and can be cancelled", async () => {
  await addRemote("docs", oidcServer);
  await ui.awaitState("docs", "needs login");
  const [tab] = await Promise.all([ui.context.waitForEvent("page"), button("Log in", card("docs")).dblclick({ delay: 50 })]);
  await tab.close();
  await card("docs").getByRole("link", { name: "Approve it" }).waitFor();
  await button("Cancel login", card("docs")).click();
  await button("Log in", card("docs")).waitFor();
});

await step("a login at oidc-provider arrives without a refresh", async () => {
  const [tab] = await Promise.all([ui.context.waitForEvent("page"), button("Log in", card("docs")).click()]);
  await signIn(tab);
  await ui.notice("Logged in to docs");
  await ui.shows(await ui.runTool("whoami"), "You are ada.");
  assert.doesNotMatch(await card("docs").innerText(), /Failed earlier/);
});

await step("a broken header is refused, though the server also offers a login", async () => {
  const token = readFileSync(`${home}/.mcpkit/secrets.json`, "utf8").match(/"access_?token":\s*"([^"]+)"/i)?.[1];
  await mcpman("add", "keyed", oidcServer, "--header", `Authorization: Bearer ${token}`);
  await ui.edit("keyed");
  await field("headers").fill("Authorization: Bearer broken-token");
  await ui.refused(/not saved|kept/);
  await button("Cancel").click();
  assert.equal(entries().keyed.headers.Authorization, `Bearer ${token}`);
});

await step("logging out asks for a login again", async () => {
  await ui.select("docs");
  await button("Log out").click();
  await ui.notice("Logged out of docs");
  await button("Log in", card("docs")).waitFor();
});

await step("a server that is renamed during its login is logged in under its new name", async () => {
  await ui.context.clearCookies({ name: /^_session/ }); // The provider must ask again, so that the login is still open.
  const [tab] = await Promise.all([ui.context.waitForEvent("page"), button("Log in", card("docs")).click()]);
  await tab.locator("[name=login]").waitFor();
  await mcpman("rename", "docs", "manual");
  await signIn(tab);
  await ui.select("manual");
  await ui.shows(await ui.runTool("whoami"), "You are ada.");
});

await ui.finish();
