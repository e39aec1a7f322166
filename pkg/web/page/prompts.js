// The dialogs that ask one thing and then run one operation.
import { announce } from "./actions.js";
import { Dialog } from "./dialog.js";
import { h } from "./dom.js";
import { bound, diffView, muted, pill } from "./parts.js";
import { goTo, linkTo } from "./route.js";
import { run } from "./socket.js";

/** @import {Attributes} from "./dom.js" */

/** @type {Attributes} */
export const nameInput = { name: "name", pattern: "[A-Za-z0-9_\\-]{1,32}", title: "1 to 32 letters, digits, _ and -", autofocus: true };

/**
 * Runs a dialog's operation, and closes it if that succeeds.
 * @param {Dialog} dialog
 * @param {string} operation
 * @param {object} request
 */
export async function finish(dialog, operation, request) {
  announce(await dialog.run(operation, request));
  dialog.close();
}

/** @param {string} name */
export function askToRemove(name) {
  /** @type {Dialog} */
  const dialog = new Dialog({
    title: `Remove ${name}?`,
    body: () => muted("Its entry leaves the registry, and hosts lose its tools. To keep the entry, switch it off instead."),
    action: "Remove",
    dangerous: true,
    submit: async () => {
      // A server may take seconds to stop, and the user need not wait for that.
      dialog.close();
      announce(await run("remove", { name }));
    },
  });
}

/** @param {string} name */
export function askToRename(name) {
  const request = { name, newName: name };
  /** @type {Dialog} */
  const dialog = new Dialog({
    title: `Rename ${name}`,
    body: () => [
      h("label", {}, "New name", h("input", { ...nameInput, required: true, focus: (event) => event.target.select(), ...bound(request, "newName") })),
      muted("Its login, its pin and its entries in hosts follow. Its tools get new names in hosts."),
    ],
    action: "Rename",
    submit: async () => {
      await finish(dialog, "rename", request);
      if (location.hash === linkTo(name)) goTo(request.newName);
    },
  });
}

/**
 * @param {string} change
 * @param {number} id
 */
export function askToUndo(change, id) {
  /** @type {Dialog} */
  const dialog = new Dialog({
    title: "Undo the last change?",
    body: () => [h("p", {}, "The last change ", h("strong", {}, change), "."), muted("It may have been made here, in a terminal or by an agent.")],
    action: "Undo",
    submit: () => finish(dialog, "undo", { change: id }),
  });
}

/**
 * Asks for the value of each variable in turn.
 * @param {string[]} variables
 */
export function askForSecrets([variable, ...others]) {
  if (variable === undefined) return;
  const request = { name: variable, value: "" };
  /** @type {Dialog} */
  const dialog = new Dialog({
    title: `Set ${variable}`,
    body: () => [
      h("label", {}, "Value", h("input", { name: "value", type: "password", required: true, autofocus: true, ...bound(request, "value") })),
      muted("It goes to your private secret store, not into the registry, and is never shown again."),
    ],
    action: "Save",
    submit: async () => {
      await finish(dialog, "set-secret", request);
      askForSecrets(others);
    },
  });
}

/** @typedef {{name: string, kind: string, diff?: string}} ToolChange */

/**
 * Shows how a server's tools differ from those last accepted, and accepts exactly what it showed.
 * @param {string} name
 */
export function reviewChanges(name) {
  /** @type {{tools: ToolChange[], digest: string} | undefined} */
  let changes;
  const load = async () => (changes = await dialog.run("tool-changes", { name }));
  /** @type {Dialog} */
  const dialog = new Dialog({
    title: `Changed tools of ${name}`,
    body: () => changes && (changes.tools.length > 0 ? changes.tools.map(changeView) : muted("No tool has changed.")),
    action: "Accept",
    submit: () => (changes ? accept(changes.digest) : load()),
  });
  /** @param {string} digest */
  async function accept(digest) {
    try {
      await finish(dialog, "accept", { name, digest });
    } catch (error) {
      // The usual cause is that the tools have changed again, so the dialog shows how they differ now.
      if (!dialog.isOpen || (await load()).digest === digest) throw error;
      throw new Error("The tools have changed again, so nothing was accepted. This is how they differ now.");
    }
  }
  dialog.attempt(load);
}

/** @param {ToolChange} change */
const changeView = ({ name, kind, diff = "" }) =>
  h("section", { key: name, class: "change" }, h("h3", { class: "row" }, h("code", {}, name), pill(kind, "wait")), diffView(diff));
