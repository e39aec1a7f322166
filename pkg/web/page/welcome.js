// What a first visit shows, while the registry is empty.
import { previewAdoption } from "./adoption.js";
import { h } from "./dom.js";
import { openEditor } from "./editor.js";
import { adoptableView, followHosts } from "./hosts.js";
import { button, errorView, icon, muted, row } from "./parts.js";

export function welcome() {
  const { value, error } = followHosts();
  if (!value && error === "") return false;
  const found = value?.adoptable ?? [];
  const hasServers = found.some(({ servers }) => servers.length > 0);
  return h(
    "main",
    { id: "welcome" },
    icon(56),
    h("h2", {}, hasServers ? "Your hosts have servers already" : "No servers yet"),
    muted(
      hasServers
        ? "Adopt them, and each starts only when it is used, comes back after a crash, and has a history. You see what will change first."
        : "Add one here, or paste the JSON from its README. It is tried before it is saved, and running hosts get its tools at once.",
    ),
    errorView(error),
    found.length > 0 && adoptableView(found),
    row(
      hasServers && button("Adopt all…", () => previewAdoption(""), { class: "primary" }),
      button("Add your first server", () => openEditor(), { class: !hasServers && "primary" }),
    ),
  );
}
