// What waits for the user's approval. It stands at the top of the page, with exactly what would be allowed.
import { runs } from "./actions.js";
import { h } from "./dom.js";
import { row } from "./parts.js";
import { follow } from "./socket.js";

/** @typedef {{id: string, name: string, title: string, details: string[]}} Question */

export function waitingView() {
  /** @type {Question[]} */
  const questions = follow("waiting").value ?? [];
  return questions.length > 0 && h("section", { id: "waiting", "aria-label": "Waiting for your approval" }, questions.map(questionView));
}

/** @param {Question} question */
function questionView({ id, name, title, details }) {
  /** @type {(label: string, approved: boolean) => import("./dom.js").Tag} */
  function answer(label, approved) {
    const action = runs("answer", { question: id, enabled: approved });
    const run = /** @type {() => void} */ (action.click);
    // The next question moves up when one is answered, so the second click of a double click must not answer it.
    return h("button", { ...action, click: (event) => event.detail < 2 && run(), class: approved && "primary", "aria-label": `${label} ${name}` }, label);
  }
  return h("div", { key: id, class: "note wait" }, h("strong", {}, title), h("pre", {}, details.join("\n")), row(answer("Deny", false), answer("Approve", true)));
}
