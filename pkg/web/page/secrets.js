// The secrets in the store, by name. The page never receives their values.
import { h } from "./dom.js";
import { emptyState, errorView } from "./parts.js";
import { setAgain } from "./remedies.js";
import { follow } from "./socket.js";

/** @typedef {{name: string, kind: string, usedBy: string[]}} Secret */

/** @type {Record<string, string>} */
const places = { file: "in the store's file", keychain: "in the keychain", command: "from a command, which a value would replace" };

export function secretsView() {
  /** @type {{value?: Secret[], error: string}} */
  const { value: secrets, error } = follow("secrets");
  const none = emptyState("No secret is stored. Write ", h("code", {}, "${NAME}"), " in a server's entry, and its card asks for the value.");
  return [errorView(error), secrets && h("div", { id: "secrets", class: "panel" }, secrets.length > 0 ? secrets.map(line) : none)];
}

/** @param {Secret} secret */
const line = ({ name, kind, usedBy }) =>
  h(
    "div",
    { key: name, class: "line" },
    h("code", { class: "grow" }, name),
    h("small", {}, `${usedBy.length > 0 ? `used by ${usedBy.join(", ")}` : "not used by this registry"} · ${places[kind] ?? kind}`),
    h("div", { class: "remedies" }, setAgain(name, "Set again")),
  );
