// A server's sandbox: what it allows, what it has refused, and the dialogs that widen or remove it.
import { Dialog } from "./dialog.js";
import { h } from "./dom.js";
import { button, muted, visible } from "./parts.js";
import { finish } from "./prompts.js";

/** @import {Refusal} from "./types.js" */

/** @type {Record<string, string>} */
const verbs = { read: "read", write: "write to", net: "connect to" };

/**
 * Draws a button for each thing that the sandbox has probably refused.
 * @param {string} name
 * @param {Refusal[]} refusals
 */
export const allowButtons = (name, refusals = []) =>
  refusals.map((refusal) => {
    const label = `Allow it to ${verbs[refusal.kind]} ${visible(refusal.target)}…`;
    return button(label, () => askToAllow(name, refusal), { key: label, title: label });
  });

/**
 * The refusal is taken from the server's own words, so the user sees the whole target before it is allowed.
 * @param {string} name
 * @param {Refusal} refusal
 */
function askToAllow(name, refusal) {
  /** @type {Dialog} */
  const dialog = new Dialog({
    title: `Widen the sandbox of ${name}?`,
    body: () => [
      h("p", {}, `${name} will be able to ${verbs[refusal.kind]}:`),
      h("pre", { class: "output" }, visible(refusal.target)),
      muted("This comes from the server's own error. Allow it only if the server should have it."),
    ],
    action: "Allow",
    dangerous: true,
    submit: () => finish(dialog, "allow", { name, refusals: [refusal] }),
  });
}

/** @param {string} name */
export function askToUnconfine(name) {
  /** @type {Dialog} */
  const dialog = new Dialog({
    title: `Run ${name} without a sandbox?`,
    body: () => muted("It can then read and change all your files, your stored secrets among them. What you have allowed it is forgotten."),
    action: "Remove the sandbox",
    dangerous: true,
    submit: () => finish(dialog, "set-option", { name, option: "sandbox", enabled: false }),
  });
}
