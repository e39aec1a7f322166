// The frame of the page, and its keys.
import { noticesView, operationButton } from "./actions.js";
import { changesView } from "./changes.js";
import { detail, overview } from "./detail.js";
import { dialogView, showDialog } from "./dialog.js";
import { doctorControls, doctorView } from "./doctor.js";
import { h, mount, redraw } from "./dom.js";
import { openEditor } from "./editor.js";
import { historyView } from "./history.js";
import { hostsView } from "./hosts.js";
import { logView, scrollLog } from "./logs.js";
import { bound, button, checkbox, count, icon } from "./parts.js";
import { askToUndo } from "./prompts.js";
import { chosenServer, everything, hasChosen } from "./route.js";
import { secretsView } from "./secrets.js";
import { needsAttention, serverList } from "./servers.js";
import { dropUnusedFeeds, follow, isOffline } from "./socket.js";
import { editorsView } from "./standalone.js";
import { runningCalls } from "./toolform.js";
import { toolsView } from "./tools.js";
import { waitingView } from "./waiting.js";
import { welcome } from "./welcome.js";

/** @import {Child} from "./dom.js" */
/** @import {Server, State} from "./types.js" */

const choices = { tab: "Tools", query: "", failuresOnly: false };

/** @type {Record<string, (server: Server | undefined, servers: Server[]) => {controls?: Child, content: Child}>} */
const tabs = {
  Tools: (server, servers) => ({
    controls: h("input", { id: "search", type: "search", placeholder: "Search tools  ( / )", "aria-label": "Search tools", ...bound(choices, "query") }),
    content: toolsView(server, choices.query.trim(), server ? [server] : servers),
  }),
  History: (server) => ({
    controls: checkbox("Failures only", choices.failuresOnly, (checked) => (choices.failuresOnly = checked)),
    content: historyView(server?.name ?? "", choices.failuresOnly),
  }),
  Logs: (server) => ({ content: server && logView(server.name) }),
  Hosts: (_, servers) => ({ content: hostsView(servers) }),
  Changes: () => ({ content: changesView() }),
  Secrets: () => ({ content: secretsView() }),
  Doctor: () => ({ controls: doctorControls(), content: doctorView() }),
};

function page() {
  /** @type {State | undefined} */
  const state = follow("state").value;
  const content = state && (state.servers.length > 0 ? workspace(state) : state.error === "" && welcome());
  return [header(state), banners(state), waitingView(), editorsView(state?.editors ?? []), content, dialogView(), noticesView()];
}

/** @param {State | undefined} state */
function header(state) {
  const { servers = [], lastChange = "", lastChangeId = 0 } = state ?? {};
  const connected = servers.filter((server) => server.state === "connected").length;
  const troubled = servers.filter(needsAttention).length;
  const summary = [count(servers.length, "server"), connected > 0 && `${connected} connected`, troubled > 0 && `${troubled} to look at`];
  return h(
    "header",
    { class: "top" },
    icon(26),
    h("h1", {}, "mcpman"),
    h("p", { id: "summary", class: "muted" }, servers.length > 0 && summary.filter(Boolean).join(" · ")),
    lastChange !== "" && button("Undo", () => askToUndo(lastChange, lastChangeId), { title: `The last change ${lastChange}` }),
    servers.length > 0 && h("button", { id: "reconnect-all", ...operationButton("reconnect", {}) }, "Reconnect all"),
    button("Add server", () => openEditor(), { class: "primary", "aria-keyshortcuts": "a" }),
  );
}

/** @param {State | undefined} state */
function banners(state) {
  return h(
    "div",
    { id: "banners", role: "alert" },
    isOffline() && h("p", { id: "offline", class: "bad" }, "mcpman ui has stopped, so this page is out of date. Start it again, and open the new address."),
    Boolean(state?.error) && h("p", { class: "bad" }, state?.error),
    state?.warnings.map((warning) => h("p", { class: "wait" }, warning)),
  );
}

/** @param {State} state */
function workspace(state) {
  const server = chosenServer(state.servers);
  const offered = server ? ["Tools", "History", "Logs"] : ["Tools", "History", "Hosts", "Changes", "Secrets", "Doctor"];
  const tab = offered.includes(choices.tab) ? choices.tab : "Tools";
  const { controls, content } = tabs[tab](server, state.servers);
  const tabButtons = offered.map((name) => button(name, () => (choices.tab = name), { "aria-pressed": String(name === tab) }));
  return h(
    "div",
    { id: "workspace", class: hasChosen(state.servers) && "chosen" },
    serverList(state, server),
    h(
      "main",
      { key: `server ${server?.name ?? ""}` },
      h("a", { class: "back", href: "#" }, "‹ Servers"),
      h("div", { id: "detail" }, server ? detail(server) : overview(state.servers)),
      h("div", { class: "bar" }, h("div", { class: "tabs", role: "group", "aria-label": "View" }, tabButtons), h("div", { key: tab, class: "controls" }, controls)),
      h("div", { key: tab, class: "content" }, content),
    ),
  );
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const typing = event.target instanceof Element && event.target.closest("input, textarea, select, form");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
  if (event.key === "a") {
    event.preventDefault();
    openEditor();
  } else if (event.key === "/") {
    event.preventDefault();
    focusSearch();
  }
}

function focusSearch() {
  choices.tab = "Tools";
  // A narrow screen shows only the list of servers until one of its cards is picked.
  if (!document.querySelector("#workspace.chosen")) history.pushState(null, "", everything);
  redraw();
  queueMicrotask(() => document.getElementById("search")?.focus());
}

addEventListener("keydown", shortcut);
addEventListener("hashchange", () => {
  choices.query = "";
  redraw();
  scrollTo(0, 0);
});
// Leaving the page cancels its calls, so the browser asks first.
addEventListener("beforeunload", (event) => runningCalls() > 0 && event.preventDefault());
document.addEventListener("visibilitychange", redraw);

mount(/** @type {HTMLElement} */ (document.getElementById("page")), page, () => {
  dropUnusedFeeds();
  showDialog();
  scrollLog();
});
