import { request } from "./api.js";
import { busy, byId, count, h, toast } from "./dom.js";

/** @typedef {import("./api.js").Server} Server */

/** @type {Record<string, string>} */
const tones = { connected: "good", connecting: "wait", retrying: "wait", "needs-login": "wait", failed: "bad" };

/** @param {Server} server */
const toneOf = (server) => tones[server.state] ?? "off";

/** @param {Server} server */
const pill = (server) => h("span", { class: `pill ${toneOf(server)}` }, server.state.replace("-", " "));

/** @param {string} time */
const clock = (time) => new Date(time).toLocaleTimeString();

/**
 * Adds up what hosts list, which leaves out servers that are off or on demand.
 * @param {Server[]} servers
 * @param {"tools" | "tokens"} key
 */
const listed = (servers, key) => servers.reduce((sum, s) => sum + (s.enabled && !s.onDemand ? s[key] : 0), 0);

/**
 * @param {number} tools
 * @param {number} tokens
 */
const cost = (tools, tokens) => `${count(tools, "tool")} · about ${count(tokens, "token")}`;

/**
 * @param {string} name
 * @param {string} label
 * @param {boolean} current
 */
const pick = (name, label, current) =>
  h("button", { id: `pick-${name}`, class: "pick clip", "aria-current": String(current), click: () => (location.hash = name) }, label);

/**
 * @param {Server[]} servers
 * @param {boolean} current
 */
export function overviewCard(servers, current) {
  return h(
    "li",
    { class: "server" },
    h("div", { class: "row" }, pick("", "All servers", current)),
    h("p", { class: "muted" }, cost(listed(servers, "tools"), listed(servers, "tokens"))),
  );
}

/**
 * @param {Server} server
 * @param {boolean} current
 * @param {number} dearest the largest context cost of any server
 */
export function card(server, current, dearest) {
  const { name, enabled, cause, fix } = server;
  const toggle = h("button", {
    id: `switch-${name}`,
    class: "switch",
    role: "switch",
    "aria-checked": String(enabled),
    "aria-label": `Enable ${name}`,
    click: (event) => busy(event.currentTarget, () => request("set-enabled", { name, enabled: !enabled })),
  });
  return h(
    "li",
    { class: `server ${toneOf(server)}` },
    h("div", { class: "row" }, pick(name, name, current), pill(server), toggle),
    cause !== "" && h("p", { class: "cause clamp" }, cause.slice(0, 300)),
    fix !== "" && h("p", { class: "muted clamp" }, fix),
    cause === "" && h("p", { class: "muted clip" }, server.description || server.target),
    server.tools > 0 &&
      h(
        "div",
        { class: "row" },
        h("p", { class: "muted grow" }, cost(server.tools, server.tokens), server.onDemand && ", on demand"),
        h("progress", { value: String(server.tokens), max: String(dearest), "aria-hidden": "true" }),
      ),
  );
}

/** @param {Record<string, string | undefined>} values */
function facts(values) {
  const pairs = Object.entries(values).filter(([, value]) => value);
  return h("dl", { class: "facts" }, ...pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))));
}

/** @param {Server[]} servers */
export function overview(servers) {
  return [
    h("h2", {}, "All servers"),
    h("p", { class: "muted" }, "Every listed tool takes up room in a model's context on each request. Switch off what you do not use, or make it on demand."),
    facts({
      "Listed tools": listed(servers, "tools").toLocaleString("en"),
      "Context cost": `about ${count(listed(servers, "tokens"), "token")}`,
      "Need attention": String(servers.filter((s) => s.cause !== "").length),
    }),
  ];
}

/**
 * @param {Server} server
 * @param {() => void} edit
 */
export function detail(server, edit) {
  const { name } = server;
  const reconnect = () => request("reload", { name }).then(() => toast(`Reconnected ${name}.`));
  return [
    h(
      "div",
      { class: "row" },
      h("h2", {}, name),
      pill(server),
      h("span", { class: "grow" }),
      server.enabled && h("button", { id: "reconnect", click: (event) => busy(event.currentTarget, reconnect) }, "Reconnect"),
      h("button", { id: "edit", click: edit }, "Edit"),
      h("button", { id: "remove", class: "danger", click: () => confirmRemoval(name) }, "Remove"),
    ),
    server.cause !== "" &&
      h(
        "div",
        { class: `trouble ${toneOf(server)}` },
        h("pre", { tabindex: "0" }, server.cause),
        server.fix !== "" && h("p", {}, h("strong", {}, "Fix: "), server.fix),
      ),
    server.description !== "" && h("p", {}, server.description),
    h("code", { class: "muted" }, server.target),
    facts({
      Transport: server.type,
      "Context cost": server.tools > 0 ? `about ${count(server.tokens, "token")}` : undefined,
      "Connected since": server.since && clock(server.since),
      "Next retry": server.nextRetry && clock(server.nextRetry),
      Calls: `${server.calls}, ${server.failures} failed`,
      "In hosts": server.bridges.map((bridge) => `${bridge.state} (pid ${bridge.pid})`).join(", ") || "none running",
    }),
  ];
}

/** @param {string} name */
function confirmRemoval(name) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("confirm"));
  byId("confirm-title").textContent = `Remove ${name}?`;
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (dialog.returnValue === "remove") busy(dialog, () => request("remove", { name }).then(() => toast(`Removed ${name}.`)));
  };
  dialog.showModal();
}
