// The calls that were made, and each tool's or server's use beside its cost.
import { h } from "./dom.js";
import { bar, clock, count, emptyState, errorView, folded, number, pill } from "./parts.js";
import { follow } from "./socket.js";
import { toolSwitch } from "./tools.js";

/** @import {Child} from "./dom.js" */
/** @import {Tool} from "./tools.js" */

/**
 * @typedef {{time: string, host: string, server: string, tool: string, ms: number, outcome: string, error?: string}} Call
 * @typedef {{name: string, calls: number, failures: number, tokens: number}} Use
 */

const chartRows = 6;

/** @type {Record<string, string>} */
const tones = { ok: "good", cancelled: "off" };

/**
 * @param {string} name a server, or "" for all
 * @param {boolean} failed whether to show only the failures
 */
export function historyView(name, failed) {
  /** @type {{value?: {calls: Call[], more: boolean, recording: boolean}, error: string}} */
  const { value, error } = follow("history", { name, failed });
  /** @type {Use[]} */
  const use = follow("use", { name }).value ?? [];
  if (!value) return errorView(error);
  const { calls, more, recording } = value;
  return [
    errorView(error),
    !recording && h("p", { class: "note wait" }, "History is switched off, so new calls are not recorded."),
    !failed && use.length > 0 && chart(use, name),
    h(
      "div",
      { id: "calls", class: "panel" },
      calls.map((call) => callView(call, name === "")),
      calls.length === 0 && emptyState(failed ? "No call has failed." : "No call has been recorded yet."),
      more && emptyState("mcpman history shows the older calls."),
    ),
  ];
}

/**
 * Draws calls beside cost. Each tool has its switch, so that a costly tool which is never used can be switched off here.
 * @param {Use[]} use the most costly first
 * @param {string} server the server whose tools are the rows, or "" if the rows are servers
 */
function chart(use, server) {
  const subject = server === "" ? "Server" : "Tool";
  /** @type {Tool[]} */
  const listed = server === "" ? [] : (follow("tools", { name: server, query: "" }).value?.tools ?? []);
  const tools = new Map(listed.map((tool) => [tool.name, tool]));
  /** @param {Tool | undefined} tool */
  const switchCell = (tool) => server !== "" && h("td", { class: "narrow" }, tool && toolSwitch(tool));
  const mostCalls = use.reduce((most, { calls }) => Math.max(most, calls), 0);
  const mostTokens = use[0].tokens;
  /** @type {(shown: Child, ...text: Child[]) => Child} */
  const cell = (shown, ...text) => h("td", {}, h("div", { class: "measure" }, shown, h("small", {}, text)));
  /** @param {Use} use */
  const line = ({ name, calls, failures, tokens }) =>
    h(
      "tr",
      { key: name },
      h("th", { scope: "row", class: "clip" }, h("code", {}, name)),
      cell(bar(calls, mostCalls, "use"), calls > 0 ? number(calls) : "never", failures > 0 && h("span", { class: "toned bad" }, ` (${number(failures)} failed)`)),
      cell(bar(tokens, mostTokens), number(tokens)),
      switchCell(tools.get(name)),
    );
  const titles = [subject, "Calls", "Context cost, in tokens"].map((title) => h("th", { scope: "col" }, title));
  const head = h("thead", {}, h("tr", {}, titles, server !== "" && h("th", { scope: "col", class: "narrow" }, "On")));
  const rest = use.slice(chartRows);
  return h(
    "div",
    { id: "use", class: "panel" },
    h("table", {}, head, h("tbody", {}, use.slice(0, chartRows).map(line))),
    rest.length > 0 && folded(count(rest.length, `more ${subject.toLowerCase()}`), h("table", {}, h("tbody", {}, rest.map(line)))),
  );
}

/**
 * @param {Call} call
 * @param {boolean} withServer
 */
function callView({ time, host, server, tool, ms, outcome, error }, withServer) {
  const duration = ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
  return h(
    "div",
    { key: JSON.stringify([time, host, server, tool, ms]), class: "line" },
    h("code", { class: "grow" }, withServer && h("span", { class: "muted" }, `${server} / `), tool),
    h("small", {}, `${host} · ${clock(time)} · ${duration}`),
    pill(outcome, tones[outcome] ?? "bad"),
    Boolean(error) && h("p", { class: "toned bad" }, error),
  );
}
