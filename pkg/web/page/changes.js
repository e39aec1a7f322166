// The registry's changes, with who made them.
import { h } from "./dom.js";
import { button, clock, emptyState, errorView, pill } from "./parts.js";
import { askToUndo } from "./prompts.js";
import { follow } from "./socket.js";

/** @typedef {{id: number, time: string, by: string, host?: string, summary: string, undoes?: number, undone?: boolean, undoable: boolean}} Change */

export function changesView() {
  /** @type {{value?: Change[], error: string}} */
  const { value: changes, error } = follow("past-changes");
  const none = emptyState("No change has been recorded yet.");
  return [errorView(error), changes && h("div", { id: "changes", class: "panel" }, changes.length > 0 ? changes.map(line) : none)];
}

/** @param {Change} change */
const line = ({ id, time, by, host, summary, undoes, undone, undoable }) =>
  h(
    "div",
    { key: id, class: "line" },
    h("span", { class: undone ? "grow muted" : "grow" }, summary),
    h("small", {}, `${host ? `${by} in ${host}` : by} · ${clock(time)}`),
    undone && pill("undone", "off"),
    Boolean(undoes) && pill("an undo", "off"),
    undoable && h("div", { class: "remedies" }, button("Undo this", () => askToUndo(summary, id))),
  );
