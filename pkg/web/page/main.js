import { request, watch } from "./api.js";
import { busy, byId, count, h, messageOf, toast, update } from "./dom.js";
import { openEditor } from "./editor.js";
import { card, detail, overview, overviewCard } from "./servers.js";
import { showTools } from "./tools.js";

/** @type {import("./api.js").State} */
let state = { registry: "", error: "", warnings: [], servers: [] };
let loaded = false;
let offline = false;
let view = "tools";

const search = /** @type {HTMLInputElement} */ (byId("search"));
const selected = () => state.servers.find((server) => `#${server.name}` === decodeURI(location.hash));

function render() {
  const { servers, error, warnings } = state;
  const server = selected();
  const connected = servers.filter((s) => s.state === "connected").length;
  byId("summary").textContent = servers.length ? `${connected} of ${count(servers.length, "server")} connected` : "";
  byId("registry").textContent = `Registry: ${state.registry}`;
  byId("empty").hidden = !loaded || servers.length > 0 || error !== "";
  byId("workspace").hidden = byId("reload-all").hidden = servers.length === 0;
  update(
    byId("banners"),
    offline && h("p", { class: "bad" }, "mcpman ui has stopped, so this page is out of date. Start it again, and open the new address."),
    error !== "" && h("p", { class: "bad" }, error),
    ...warnings.map((warning) => h("p", { class: "wait" }, warning)),
  );
  const dearest = Math.max(1, ...servers.map((s) => s.tokens));
  update(byId("servers"), overviewCard(servers, !server), ...servers.map((s) => card(s, s === server, dearest)));
  update(byId("detail"), ...(server ? detail(server, () => openEditor(selected())) : overview(servers)));

  const logs = view === "logs" && server !== undefined;
  byId("show-logs").hidden = !server;
  byId("show-logs").ariaPressed = String(logs);
  byId("show-tools").ariaPressed = String(!logs);
  byId("logs").hidden = !logs;
  byId("tools").hidden = search.hidden = logs;
  followLog(logs ? server.name : "");
  showTools(server ? [server] : servers, server?.name ?? "", search.value.trim());
}

let followed = { name: "", stop: new AbortController() };

/** @param {string} name the server whose log to show, or "" for none */
function followLog(name) {
  if (name === followed.name) return;
  followed.stop.abort();
  followed = { name, stop: new AbortController() };
  if (name === "") return;
  const log = byId("logs");
  const { signal } = followed.stop;
  /** @param {string} text */
  const show = (text) => {
    const atEnd = log.scrollTop + log.clientHeight >= log.scrollHeight - 4;
    log.textContent = text || "This server has logged nothing.";
    if (atEnd) log.scrollTop = log.scrollHeight;
  };
  log.textContent = "";
  watch("logs", { name }, show, signal).catch((error) => signal.aborted || show(messageOf(error)));
}

for (const name of ["tools", "logs"]) {
  byId(`show-${name}`).addEventListener("click", () => {
    view = name;
    render();
  });
}
for (const id of ["add", "add-first"]) byId(id).addEventListener("click", () => openEditor());
byId("reload-all").addEventListener("click", (event) =>
  busy(event.currentTarget, () => request("reload").then(() => toast("Reconnected."))),
);
search.addEventListener("input", render);
addEventListener("hashchange", render);

addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, textarea, select, dialog")) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "/") {
    byId("show-tools").click();
    search.focus();
  } else if (event.key === "a") {
    openEditor();
  } else if (step && target.matches(".pick")) {
    const picks = [...byId("servers").querySelectorAll("button")].filter((button) => button.matches(".pick"));
    const next = picks[picks.findIndex((pick) => pick === target) + step];
    next?.focus();
    next?.click();
  } else {
    return;
  }
  event.preventDefault();
});

// The stream also ends when a laptop sleeps, so it is opened again for as long as the page lives.
for (;;) {
  await watch("state", {}, (pushed) => {
    [state, loaded, offline] = [pushed, true, false];
    render();
  }).catch(() => {});
  offline = true;
  render();
  await new Promise((resolve) => setTimeout(resolve, 2000));
}
