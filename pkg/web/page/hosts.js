// The hosts: which of them gets which server, and which still run servers of their own.
import { operationButton } from "./actions.js";
import { previewAdoption } from "./adoption.js";
import { h } from "./dom.js";
import { button, count, emptyState, errorView, muted, number, pill, toggle } from "./parts.js";
import { follow } from "./socket.js";

/** @import {Server} from "./types.js" */

/**
 * @typedef {object} Host
 * @property {string} id
 * @property {string} title
 * @property {string[]} paths the configs in which it has mcpman; none if it only runs a bridge that we did not set up
 * @property {boolean} off
 * @property {boolean} running
 * @property {string[]} servers
 * @property {number} tools
 * @property {number} tokens
 *
 * @typedef {{config: string, path: string, servers: string[], error: string}} Adoptable
 */

/** @returns {{value?: {hosts: Host[], adoptable: Adoptable[]}, error: string}} */
export const followHosts = () => follow("hosts");

/** @param {Server[]} servers */
export function hostsView(servers) {
  const { value, error } = followHosts();
  if (!value) return errorView(error);
  const { hosts, adoptable } = value;
  const setUp = hosts.filter((host) => host.paths.length > 0);
  const none = emptyState("No host is set up or running. Set one up in a terminal: ", h("code", {}, "mcpman adopt HOST"));
  return [
    errorView(error),
    setUp.length > 0 && grid(servers, setUp),
    h("div", { id: "hosts", class: "panel" }, hosts.length > 0 ? hosts.map(hostLine) : none),
    adoptable.length > 0 && [h("h3", {}, "Also on this machine"), adoptableView(adoptable)],
  ];
}

/**
 * @param {Server[]} servers
 * @param {Host[]} hosts
 */
function grid(servers, hosts) {
  /** @type {(server: Server, host: Host) => import("./dom.js").Tag} */
  const cell = ({ name }, { id, title, servers: given }) => {
    const has = given.includes(name);
    return h("td", { key: id }, toggle(`Give ${name} to ${title}`, has, operationButton("set-host", { name, host: id, enabled: !has })));
  };
  /** @param {Server} server */
  const line = (server) =>
    h("tr", { key: server.name }, h("th", { scope: "row" }, server.name, !server.enabled && h("small", {}, " off for all")), hosts.map((host) => cell(server, host)));
  const costs = hosts.map(({ id, tools, tokens }) => h("td", { key: id }, `${number(tokens)} tokens`, h("small", {}, count(tools, "tool"))));
  return h(
    "div",
    { id: "grid", class: "panel", tabindex: 0, role: "group", "aria-label": "Servers by hosts" },
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Server"), hosts.map(({ id, title }) => h("th", { key: id, scope: "col" }, title)))),
      h("tbody", {}, servers.map(line)),
      h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, "Context cost"), costs)),
    ),
  );
}

/** @param {Host} host */
function hostLine({ id, title, paths, off, running }) {
  return h(
    "div",
    { key: id, class: "line" },
    h("strong", { class: "grow" }, title),
    running ? pill("running", "good") : pill(off ? "switched off" : "set up", "off"),
    paths.map((path) => muted(h("code", {}, path))),
  );
}

/**
 * Lists the configs of hosts with the servers that they run themselves.
 * @param {Adoptable[]} configs
 */
export function adoptableView(configs) {
  /** @param {Adoptable} adoptable */
  const line = ({ config, path, servers, error }) => {
    const verb = servers.length > 0 ? "Adopt" : "Connect";
    return h(
      "div",
      { key: config, class: "line" },
      h("strong", { class: "grow", title: path }, config),
      error === "" && h("div", { class: "remedies" }, button(`${verb}…`, () => previewAdoption(config, verb), { "aria-label": `${verb} ${config}` })),
      error === "" ? muted(servers.join(", ") || "It has no servers yet.") : h("p", { class: "toned bad" }, error),
    );
  };
  return h("div", { id: "adoptable", class: "panel" }, configs.map(line));
}
