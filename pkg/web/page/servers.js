// The list of servers.
import { operationButton } from "./actions.js";
import { h } from "./dom.js";
import { bar, count, muted, pill, row, toggle } from "./parts.js";
import { hasRemedy, remedies } from "./remedies.js";
import { everything, linkTo } from "./route.js";
import { runningCalls } from "./toolform.js";

/** @import {Server, State} from "./types.js" */

/** @type {Record<string, string>} */
const tones = { connected: "good", connecting: "wait", retrying: "wait", "needs-login": "wait", failed: "bad" };

/** @param {Server} server */
export const toneOf = (server) => (server.unset?.length ? "wait" : (tones[server.state] ?? "off"));

/** @param {Server} server */
export const statePill = (server) =>
  pill(server.unset?.length ? "needs a secret" : server.state.replace("-", " "), toneOf(server));

/** @param {Server} server */
export const needsAttention = (server) => server.cause !== "" || server.changed > 0;

/**
 * Adds up what hosts list, which leaves out servers that are off or on demand.
 * @param {Server[]} servers
 */
export function totalCost(servers) {
  const listed = servers.filter((server) => server.enabled && !server.onDemand);
  return { tools: listed.reduce((sum, s) => sum + s.tools, 0), tokens: listed.reduce((sum, s) => sum + s.tokens, 0) };
}

/** @param {{tools: number, tokens: number}} cost */
const costText = ({ tools, tokens }) => `${count(tools, "tool")} · about ${count(tokens, "token")}`;

/**
 * @param {State} state
 * @param {Server | undefined} chosen
 */
export function serverList({ servers, registry }, chosen) {
  const largestCost = Math.max(...servers.map((server) => server.tokens));
  return h(
    "nav",
    { "aria-label": "Servers" },
    h(
      "ul",
      { keydown: moveByArrows },
      h("li", { class: "server" }, row(pick("All servers", everything, !chosen)), muted(costText(totalCost(servers)))),
      servers.map((server) => card(server, server === chosen, largestCost)),
    ),
    h("p", { id: "registry", class: "muted" }, `Registry: ${registry}`),
  );
}

/**
 * @param {string} label
 * @param {string} href
 * @param {boolean} current
 */
const pick = (label, href, current) => h("a", { class: "pick clip", href, "aria-current": current && "true" }, label);

/**
 * Moves the focus in the list. A wide screen also shows the server at once. On a narrow one that would hide the list, so Enter does it.
 * @param {KeyboardEvent} event
 */
function moveByArrows(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const picks = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".pick")]);
  const at = picks.findIndex((link) => link === event.target);
  if (!step || at < 0) return;
  event.preventDefault();
  picks[at + step]?.focus();
  if (matchMedia("(min-width: 821px)").matches) picks[at + step]?.click();
}

/**
 * @param {Server} server
 * @param {boolean} current
 * @param {number} largestCost the largest context cost of any server
 */
function card(server, current, largestCost) {
  const { name, enabled, cause, fix, warnings = [] } = server;
  const running = runningCalls(name);
  const remarks = [
    running > 0 && `${count(running, "call")} running`,
    server.changed > 0 && `${count(server.changed, "tool")} changed`,
    warnings.length > 0 && count(warnings.length, "warning"),
  ].filter(Boolean);
  return h(
    "li",
    { key: name, class: `server ${toneOf(server)}` },
    row(pick(name, linkTo(name), current), statePill(server), toggle(`Enable ${name}`, enabled, operationButton("set-enabled", { name, enabled: !enabled }))),
    cause === "" && h("p", { class: "muted clip" }, server.description || server.target),
    cause !== "" && h("p", { class: "toned clamp" }, cause.slice(0, 300)),
    fix !== "" && !hasRemedy(server) && h("p", { class: "muted clamp" }, fix),
    server.listed && row(h("p", { class: "muted grow" }, costText(server), server.onDemand && ", on demand"), bar(server.tokens, largestCost)),
    remarks.length > 0 && h("p", { class: "toned wait" }, remarks.join(" · ")),
    server.lastError !== "" && muted("Failed earlier"),
    remedies(server),
  );
}
