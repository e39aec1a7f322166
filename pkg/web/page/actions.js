// Buttons that run an operation, and the notices that tell how it ended.
import { h, redraw } from "./dom.js";
import { button } from "./parts.js";
import { run } from "./socket.js";

/** @import {Attributes} from "./dom.js" */
/** @import {Outcome} from "./types.js" */

const noticeMs = 6000;

/** @type {Map<string, string>} the tone of each notice, by its text */
const notices = new Map();

/** @type {Set<string>} */
const underWay = new Set();

/** @type {Map<string, string>} the notice of each request that failed, which is removed when the same request runs again */
const failures = new Map();

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Shows a notice. Good news goes away by itself, and the rest stays until it is dismissed.
 * @param {string} text
 * @param {"good" | "wait" | "bad"} tone
 */
export function notify(text, tone) {
  notices.set(text, tone);
  redraw();
  if (tone !== "good") return;
  setTimeout(() => {
    notices.delete(text);
    redraw();
  }, noticeMs);
}

/** @param {Outcome} outcome */
export function announce({ notes, warnings }) {
  if (notes?.length) notify(notes.join("\n"), "good");
  if (warnings?.length) notify(warnings.join("\n"), "wait");
}

/**
 * Returns the attributes of a button that runs an operation and announces its outcome. The button is
 * busy while that very request runs, wherever the user goes meanwhile.
 * @param {string} operation
 * @param {object} request
 * @returns {Attributes}
 */
export function operationButton(operation, request) {
  const key = JSON.stringify([operation, request]);
  const click = async () => {
    if (underWay.has(key)) return;
    underWay.add(key);
    notices.delete(failures.get(key) ?? "");
    try {
      announce(await run(operation, request));
    } catch (error) {
      failures.set(key, messageOf(error));
      notify(messageOf(error), "bad");
    }
    underWay.delete(key);
    redraw();
  };
  return { type: "button", click, "aria-busy": underWay.has(key) && "true" };
}

export function noticesView() {
  const list = [...notices].map(([text, tone]) =>
    h("div", { key: text, class: `notice ${tone}` }, h("p", {}, text), button("×", () => notices.delete(text), { class: "plain", "aria-label": "Dismiss" })),
  );
  return h("div", { id: "notices", role: "status" }, list);
}
