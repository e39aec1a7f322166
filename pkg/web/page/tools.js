// The list of tools, each with its switch.
import { operationButton } from "./actions.js";
import { h } from "./dom.js";
import { count, emptyState, errorView, pill, toggle } from "./parts.js";
import { follow } from "./socket.js";
import { calledTools, toolFormOf, toolFormView } from "./toolform.js";

/** @import {Server} from "./types.js" */

/**
 * @typedef {object} Tool
 * @property {string} server
 * @property {string} name
 * @property {string} summary the start of its description
 * @property {number} tokens
 * @property {string} hidden why hosts do not get it: a key of reasons, or ""
 */

/** @type {Record<string, string>} */
const reasons = { filter: "off", readOnly: "not read-only", pin: "held back", gone: "no longer listed" };

/**
 * @param {Server | undefined} server
 * @param {string} query
 * @param {Server[]} searched the servers whose tools are in view
 */
export function toolsView(server, query, searched) {
  const name = server?.name ?? "";
  // A search also starts the servers whose tools are not known yet. The request is the same for any query, so it runs once.
  const hasUnknown = query !== "" && searched.some(({ enabled, listed, cause }) => enabled && !listed && cause === "");
  const listing = hasUnknown && follow("list-unknown", { name, query: "*" });
  const isListing = listing && listing.value === undefined && listing.error === "";
  /** @type {{value?: {tools: Tool[], more: number}, error: string}} */
  const { value, error } = follow("tools", { name, query });
  if (!value) return errorView(error);

  // A result stays in view when its tool is withdrawn, as some tools withdraw themselves.
  const isGone = (/** @type {Tool} */ called) => !value.tools.some((tool) => tool.server === called.server && tool.name === called.name);
  const gone = server && query === "" && value.more === 0 ? calledTools(name).filter(isGone) : [];
  const tools = [...value.tools, ...gone.map((tool) => ({ ...tool, hidden: "gone" }))];
  return h(
    "div",
    { id: "tools", class: "panel" },
    errorView(error || (listing ? listing.error : "")),
    tools.map((tool) => toolView(tool, !server)),
    isListing ? emptyState("Asking the servers whose tools are not known yet…") : tools.length === 0 && emptyState(whyNone(server, query)),
    value.more > 0 && emptyState(`Search to find the other ${count(value.more, "tool")}.`),
  );
}

/**
 * @param {Server | undefined} server
 * @param {string} query
 */
function whyNone(server, query) {
  if (query !== "") return `No tool matches “${query}”.`;
  return server?.listed ? "This server has no tools." : "Tools are listed once a server has connected.";
}

/**
 * Draws the switch that decides whether hosts get a tool. It is locked while something other than the filter hides the tool.
 * @param {Tool} tool
 */
export function toolSwitch({ server, name, hidden }) {
  const switchable = hidden === "" || hidden === "filter";
  const action = switchable ? operationButton("set-tool", { name: server, tool: name, enabled: hidden !== "" }) : { disabled: true };
  return toggle(`Offer ${name}`, hidden === "", action);
}

/**
 * @param {Tool} tool
 * @param {boolean} withServer
 */
function toolView(tool, withServer) {
  const { server, name, hidden } = tool;
  const form = toolFormOf(tool);
  const opener = h(
    "button",
    { type: "button", class: "opener", "aria-expanded": String(form.open), click: () => (form.open = !form.open) },
    h("code", {}, withServer && h("span", { class: "muted" }, `${server} / `), name),
    h("span", { class: "muted clip grow" }, !form.open && tool.summary),
    form.call?.running && pill("running", "wait"),
    hidden !== "" && pill(reasons[hidden] ?? hidden, hidden === "pin" ? "wait" : "off"),
    h("small", {}, count(tool.tokens, "token")),
  );
  return h(
    "section",
    { key: JSON.stringify([server, name]), class: hidden === "" ? "tool" : "tool unlisted" },
    h("div", { class: "row" }, opener, toolSwitch(tool)),
    form.open && toolFormView(form),
  );
}
