import { messageOf, notify } from "./actions.js";
import { ancestryOf, focusNearest, h, redraw } from "./dom.js";
import { button, errorView, submits } from "./parts.js";
import { Failure, run } from "./socket.js";

/** @import {Child} from "./dom.js" */

/** @type {Dialog | undefined} */
let current;
let opened = 0;

/** A Dialog is a modal form. It owns the operations that it starts, and closing it cancels them. */
export class Dialog {
  error = "";
  /** What it is waiting for, or "". */
  status = "";
  #key = ++opened;
  #closed = new AbortController();
  #opener = ancestryOf(document.activeElement);
  #content;

  /**
   * Opens a dialog.
   * @param {object} content
   * @param {string} content.title
   * @param {() => Child} content.body
   * @param {string} content.action the label of the button that submits it
   * @param {() => Promise<unknown>} content.submit
   * @param {() => Child} [content.aside] what stands before the buttons
   * @param {boolean} [content.dangerous]
   */
  constructor(content) {
    this.#content = content;
    current?.close();
    current = this;
    redraw();
  }

  close() {
    this.#closed.abort();
    if (current !== this) return;
    current = undefined;
    document.querySelector("dialog")?.close();
    focusNearest(this.#opener);
    redraw();
  }

  get isOpen() {
    return current === this;
  }

  /**
   * Runs an operation that ends with the dialog. An event of the operation is a new status.
   * @param {string} operation
   * @param {object} request
   */
  run(operation, request) {
    return run(operation, request, { signal: this.#closed.signal, receive: (status) => (this.status = status) });
  }

  /**
   * Does one piece of work at a time, and shows its failure.
   * @param {() => Promise<unknown>} work
   */
  async attempt(work) {
    if (this.status !== "") return;
    [this.error, this.status] = ["", "Working…"];
    try {
      await work();
    } catch (error) {
      const cancelled = error instanceof Failure && error.kind === "cancelled";
      if (this.isOpen) this.error = messageOf(error);
      else if (!cancelled) notify(messageOf(error), "bad");
    }
    this.status = "";
    redraw();
  }

  view() {
    const { title, body, action, submit, aside, dangerous } = this.#content;
    const busy = this.status !== "";
    return h(
      "dialog",
      { key: this.#key, "aria-labelledby": "dialog-title", close: () => this.close() },
      h(
        "form",
        submits(() => this.attempt(submit)),
        h("h2", { id: "dialog-title" }, title),
        // Typing is blocked during an operation, because that text would not be saved.
        h("div", { class: "body", beforeinput: (event) => busy && event.preventDefault() }, body()),
        errorView(this.error),
        h("p", { class: busy ? "muted working" : "unseen", role: "status" }, this.status),
        h(
          "footer",
          {},
          aside?.(),
          button("Cancel", () => this.close(), { autofocus: dangerous }),
          h("button", { class: dangerous ? "danger" : "primary", "aria-busy": busy && "true" }, action),
        ),
      ),
    );
  }
}

export const dialogView = () => current?.view();

/** Shows a dialog that has just been drawn. */
export function showDialog() {
  const element = document.querySelector("dialog");
  if (!element || element.dataset.shown) return;
  element.dataset.shown = "true";
  element.showModal();
}
