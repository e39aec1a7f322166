// What stands above the tabs: one server's state and settings, or the sums of all.
import { operationButton } from "./actions.js";
import { h } from "./dom.js";
import { openEditor } from "./editor.js";
import { button, clock, count, folded, muted, number, toggle } from "./parts.js";
import { askToRemove, askToRename } from "./prompts.js";
import { hasRemedy, remedies, setAgain } from "./remedies.js";
import { askToUnconfine } from "./sandbox.js";
import { needsAttention, statePill, toneOf, totalCost } from "./servers.js";

/** @import {Server} from "./types.js" */

/** @param {Record<string, string | false | undefined>} values those without a text are left out */
function facts(values) {
  const pairs = Object.entries(values).map(([name, value]) => Boolean(value) && h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h("dl", { class: "facts" }, pairs);
}

/** @param {Server[]} servers */
export function overview(servers) {
  const { tools, tokens } = totalCost(servers);
  return [
    h("h2", {}, "All servers"),
    muted("Every listed tool takes up room in a model's context on each request. Switch off what you do not use."),
    facts({
      "Listed tools": number(tools),
      "Context cost": `about ${count(tokens, "token")}`,
      "Need attention": number(servers.filter(needsAttention).length),
    }),
  ];
}

/** @param {Server} server */
export function detail(server) {
  return [
    heading(server),
    server.description !== "" && h("p", {}, server.description),
    h("code", { class: "muted target" }, server.target),
    troubles(server),
    facts({
      Transport: server.type,
      Version: server.version,
      "Context cost": server.listed && `about ${count(server.tokens, "token")}`,
      Memory: server.processes > 0 && `${number(server.memoryMiB)} MiB in ${count(server.processes, "process", "processes")}`,
      "Connected since": server.since && clock(server.since),
      "Next retry": server.nextRetry && clock(server.nextRetry),
      "Shared by": server.sharedBy > 0 && count(server.sharedBy, "user"),
      "In hosts": server.bridges.map((bridge) => `${bridge.state} (pid ${bridge.pid})`).join(", ") || "none running",
    }),
    server.sandbox && h("p", { id: "confinement", class: "muted" }, `In its sandbox it ${server.confinement}.`),
    server.cause === "" && h("div", { class: "remedies" }, server.secrets?.map((variable) => setAgain(variable))),
    !server.invalid && options(server),
  ];
}

/** @param {Server} server */
function heading(server) {
  const { name } = server;
  const connect = server.state === "idle" ? "Connect" : "Reconnect";
  return h(
    "div",
    { class: "heading" },
    h("div", { class: "row" }, h("h2", {}, name), statePill(server)),
    h(
      "div",
      { class: "row" },
      server.enabled && !server.invalid && h("button", operationButton(connect.toLowerCase(), { name }), connect),
      server.processes > 0 && h("button", operationButton("stop", { name }), "Stop"),
      server.loggedIn && h("button", operationButton("logout", { name }), "Log out"),
      button("Edit", () => openEditor(name)),
      button("Rename", () => askToRename(name)),
      button("Remove", () => askToRemove(name), { class: "danger" }),
    ),
  );
}

/** @param {Server} server */
function troubles(server) {
  const { cause, fix, changed, warnings = [] } = server;
  const held = server.pinned ? " New and changed tools are held back until you accept them." : "";
  return [
    needsAttention(server) &&
      h(
        "div",
        { class: `note trouble ${cause === "" ? "wait" : toneOf(server)}` },
        cause !== "" && h("pre", { tabindex: 0 }, cause),
        fix !== "" && !hasRemedy(server) && h("p", {}, h("strong", {}, "Fix: "), fix),
        changed > 0 && h("p", {}, `${count(changed, "tool")} changed.${held}`),
        remedies(server),
      ),
    warnings.length > 0 && h("div", { class: "note wait warnings", tabindex: 0 }, warnings.map((warning) => h("p", {}, warning))),
    server.lastError !== "" && pastFailure(server),
  ];
}

/** @param {Server} server */
function pastFailure({ lastError, lastErrorAt }) {
  const title = `Failed ${lastErrorAt ? `at ${clock(lastErrorAt)}` : "earlier"}: ${lastError.split("\n")[0].slice(0, 120)}`;
  return folded(title, h("pre", { class: "output", tabindex: 0 }, lastError));
}

const settings = /** @type {const} */ ([
  ["readOnly", "Read-only", "Only tools that say they change nothing"],
  ["startOnCall", "Start on call", "Listed, and started by its first use"],
  ["shared", "Shared", "One process for all hosts"],
  ["onDemand", "On demand", "Not listed, and found by search"],
  ["pinned", "Pinned", "New and changed tools wait for you"],
  ["sandbox", "Sandbox", "Kept from your other files"],
]);

/** @param {Server} server */
function options(server) {
  const offered = settings.filter(([option]) => option !== "sandbox" || server.type === "stdio");
  const switches = offered.map(([option, label, meaning]) => {
    const request = { name: server.name, option, enabled: !server[option] };
    const unconfines = option === "sandbox" && server.sandbox;
    const action = unconfines ? { click: () => askToUnconfine(server.name) } : operationButton(option === "pinned" ? "set-pinned" : "set-option", request);
    const isUnset = server[option] === undefined;
    const hint = isUnset ? "Each host's entry decides. It is on after adopt" : meaning;
    const control = toggle(label, server[option] ?? false, { ...action, class: isUnset ? "switch unset" : "switch" });
    const unset = option === "startOnCall" && !isUnset && h("button", { ...operationButton("set-option", { ...request, unset: true }), class: "chip" }, "Let hosts decide");
    return h("div", {}, h("label", {}, control, label, h("small", {}, hint)), unset);
  });
  return h("div", { class: "options" }, switches);
}
