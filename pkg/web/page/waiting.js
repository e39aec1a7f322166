// What waits for the user's approval. It stands at the top of the page, with exactly what would be allowed.
import { operationButton } from "./actions.js";
import { h } from "./dom.js";
import { errorView, row } from "./parts.js";
import { follow } from "./socket.js";

/** @typedef {{id: string, name: string, title: string, details: string[]}} Question */

export function waitingView() {
  /** @type {{value?: Question[], error: string}} */
  const { value: questions = [], error } = follow("waiting");
  const label = "Waiting for your approval";
  return (questions.length > 0 || error !== "") && h("section", { id: "waiting", "aria-label": label }, errorView(error), questions.map(questionView));
}

/** @param {Question} question */
function questionView({ id, name, title, details }) {
  /** @type {(label: string, approved: boolean) => import("./dom.js").Tag} */
  function answer(label, approved) {
    const action = operationButton("answer", { question: id, approved });
    const run = /** @type {() => void} */ (action.click);
    // The next question moves up when one is answered, so the second click of a double click must not answer it.
    return h("button", { ...action, click: (event) => event.detail < 2 && run(), class: approved && "primary", "aria-label": `${label} ${name}` }, label);
  }
  return h("div", { key: id, class: "note wait" }, h("strong", {}, title), h("pre", {}, details.join("\n")), row(answer("Deny", false), answer("Approve", true)));
}
