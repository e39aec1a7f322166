// The running bridges of unitymcp and xcodemcp, which are in no registry and so have no card.
import { h } from "./dom.js";
import { count } from "./parts.js";

/** @import {EditorBridge} from "./types.js" */

/** @param {EditorBridge[]} editors */
export const editorsView = (editors) => editors.length > 0 && h("section", { id: "editors", "aria-label": "Running outside the registry" }, editors.map(line));

/** @param {EditorBridge} editor */
function line({ name, program, folder, pid, state, cause, fix, calls, failures }) {
  const facts = [`${program} (bridge ${pid})`, folder, state, `${count(calls, "call")}, ${failures} failed`, cause, fix];
  return h("p", { key: pid, class: cause === "" ? "off" : "bad" }, h("strong", {}, name), ` · ${facts.filter(Boolean).join(" · ")}`);
}
