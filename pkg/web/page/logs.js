import { h } from "./dom.js";
import { emptyState, errorView } from "./parts.js";
import { follow } from "./socket.js";

/** @typedef {{first: number, lines: string[]}} Log `first` is the number of the oldest line that is kept */

const keptLines = 2000;

/** Whether the log scrolls along with new lines. It does until the user scrolls up. */
let following = true;

function holdsSelection() {
  const selection = getSelection();
  return Boolean(selection && !selection.isCollapsed && document.getElementById("log")?.contains(selection.anchorNode));
}

/**
 * @param {Log | undefined} log
 * @param {{fresh: boolean, lines: string[]}} event
 * @returns {Log}
 */
function append(log, { fresh, lines }) {
  if (!log) following = true;
  if (!log || fresh) return { first: 0, lines };
  // More is kept while the user is reading or selecting, so that those lines do not go from under them.
  const room = following && !holdsSelection() ? keptLines : 10 * keptLines;
  const dropped = Math.max(0, log.lines.length + lines.length - room);
  return { first: log.first + dropped, lines: log.lines.concat(lines).slice(dropped) };
}

/** @param {string} name */
export function logView(name) {
  /** @type {{value?: Log, error: string}} */
  const { value: log, error } = follow("logs", { name }, append);
  /** @param {{target: HTMLElement}} event */
  const scroll = ({ target }) => (following = target.scrollTop + target.clientHeight >= target.scrollHeight - 4);
  return [
    errorView(error),
    log?.lines.length === 0 && h("div", { class: "panel" }, emptyState("This server has logged nothing.")),
    log && log.lines.length > 0 &&
      h("pre", { id: "log", class: "panel", tabindex: 0, "aria-label": "Log", scroll }, log.lines.map((line, i) => h("div", { key: log.first + i }, line || " "))),
  ];
}

/** Shows the newest line of a log that has just been drawn. */
export function scrollLog() {
  const log = document.getElementById("log");
  if (log && following && !holdsSelection()) log.scrollTop = log.scrollHeight;
}
