// The buttons that mend what a server's card complains of.
import { announce, messageOf, notify } from "./actions.js";
import { h, redraw } from "./dom.js";
import { openEditor } from "./editor.js";
import { button } from "./parts.js";
import { askForSecrets, askToRename, reviewChanges } from "./prompts.js";
import { allowButtons } from "./sandbox.js";
import { run } from "./socket.js";

/** @import {Server} from "./types.js" */

/** @type {Map<string, {address: string, stop: AbortController}>} the logins that wait for approval, by server */
const logins = new Map();

/** @param {string} name */
async function logIn(name) {
  const login = { address: "", stop: new AbortController() };
  logins.set(name, login);
  /** @param {string} address */
  const visit = (address) => {
    login.address = address;
    open(address, "_blank", "noreferrer");
  };
  try {
    announce(await run("login", { name }, { signal: login.stop.signal, receive: visit }));
  } catch (error) {
    if (!login.stop.signal.aborted) notify(messageOf(error), "bad");
  }
  logins.delete(name);
  redraw();
}

/** @param {string} name */
function loginView(name) {
  const login = logins.get(name);
  if (!login) return [button("Log in", () => logIn(name), { class: "primary" })];
  return [
    // This button takes the place of Log in, so the second click of a double click lands on it, and is ignored.
    button("Cancel login", (event) => event.detail < 2 && login.stop.abort()),
    // The link is for a browser that has blocked the new tab.
    login.address !== "" && h("a", { href: login.address, target: "_blank", rel: "noreferrer" }, "Approve it in the login page"),
  ];
}

/**
 * Reports whether a button of the page replaces the terminal command in the server's fix.
 * @param {Server} server
 */
export const hasRemedy = (server) => server.invalid || server.state === "needs-login" || Boolean(server.unset?.length || server.refused?.length);

/**
 * Draws the button that replaces the value of a stored secret.
 * @param {string} variable
 * @param {string} label
 */
export const setAgain = (variable, label = `Set ${variable} again`) =>
  button(label, () => askForSecrets([variable]), { key: variable, "aria-label": `Set ${variable} again` });

/** @param {Server} server */
export function remedies(server) {
  const { name, unset = [], secrets = [] } = server;
  return h(
    "div",
    { class: "remedies" },
    unset.map((variable) => button(`Set ${variable}`, () => askForSecrets([variable]), { key: variable, class: "primary" })),
    // A mistyped or expired secret is a common cause of any other failure.
    server.cause !== "" && unset.length === 0 && secrets.map((variable) => setAgain(variable)),
    (server.state === "needs-login" || logins.has(name)) && loginView(name),
    allowButtons(name, server.refused),
    server.badName && button("Give it a valid name", () => askToRename(name), { class: "primary" }),
    server.invalid && !server.badName && button("Mend the entry", () => openEditor(name), { class: "primary" }),
    server.changed > 0 && button("Review changes", () => reviewChanges(name)),
  );
}
