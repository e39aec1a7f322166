// The field for one parameter of a tool. A field holds only text, which ../arguments.go turns into a value.
import { h } from "./dom.js";
import { button } from "./parts.js";

/**
 * @typedef {object} Parameter
 * @property {string} name
 * @property {string} [description]
 * @property {string[]} [types]
 * @property {string[]} [itemTypes] the types of a list's items
 * @property {boolean} [required]
 * @property {string[]} [choices]
 * @property {boolean} [otherValues] whether it also takes values that are not among the choices
 * @property {string} [default]
 *
 * @typedef {{text?: string}} Value without a text, the argument is left out
 */

/**
 * @param {Parameter} parameter
 * @param {Value} value
 */
export function field(parameter, value) {
  const { name, choices = [], otherValues, description } = parameter;
  const isPicker = choices.length > 0 && !otherValues;
  return h(
    "div",
    { key: name, class: "field" },
    h("label", {}, `${name} `, h("small", {}, kindOf(parameter)), isPicker ? picker(parameter, value) : textInput(parameter, value)),
    !isPicker && ["", "null"].includes(value.text ?? "") && blankValueButtons(parameter, value),
    Boolean(description) && h("small", {}, description),
  );
}

/**
 * Says in a few words what a parameter takes.
 * @param {Parameter} parameter
 */
function kindOf({ types = [], itemTypes = [], choices = [], otherValues, required }) {
  const list = itemTypes.length > 0 ? `list of ${itemTypes.map((type) => `${type}s`).join(" or ")}` : "list";
  return [
    types.map((type) => (type === "array" ? list : type)).join(" or "),
    types.includes("array") && (types.includes("string") ? "a list as JSON" : "one a line or as JSON"),
    otherValues && choices.length > 0 && `such as ${choices.join(" or ")}`,
    required && "required",
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * A blank field is left out of the call, so the empty string and null each have a button.
 * @param {Parameter} parameter
 * @param {Value} value
 */
function blankValueButtons({ name, types = [] }, value) {
  /** @type {(label: string, text: string) => import("./dom.js").Tag} */
  const chip = (label, text) =>
    button(label, () => (value.text = value.text === text ? undefined : text), {
      class: "chip",
      "aria-label": `Send ${name} as ${label}`,
      "aria-pressed": String(value.text === text),
    });
  return h("div", { class: "chips" }, types.includes("string") && chip("empty", ""), types.includes("null") && chip("null", "null"));
}

/**
 * @param {Parameter} parameter
 * @param {Value} value
 */
function picker({ choices = [], types = [], default: fallback }, value) {
  const offered = types.includes("null") && !choices.includes("null") ? [...choices, "null"] : choices;
  const chosen = offered.findIndex((choice) => choice === value.text);
  // If the server has dropped the chosen value, the field is shown as blank, so nothing may be sent for it.
  value.text = offered[chosen];
  /** @param {{target: HTMLSelectElement}} event */
  const choose = (event) => (value.text = offered[Number(event.target.value)]);
  return h(
    "select",
    { value: String(chosen), input: choose },
    h("option", { value: -1 }, Boolean(fallback) && `default: ${fallback}`),
    offered.map((choice, place) => h("option", { value: place }, choice || '""')),
  );
}

/**
 * @param {Parameter} parameter
 * @param {Value} value
 */
function textInput({ types = [], default: fallback }, value) {
  const text = value.text ?? "";
  /** @param {{target: HTMLInputElement}} event */
  const remember = (event) => (value.text = event.target.value || undefined);
  const attributes = { value: text, placeholder: value.text === "" ? '""' : fallback, input: remember };
  if (types.length > 0 && types.every((type) => ["number", "integer", "null"].includes(type))) return h("input", { class: "mono", ...attributes });
  if (types.includes("object") || types.includes("array")) return h("textarea", { rows: 3, ...attributes });
  // A string may have line breaks, so its field is a text area that looks and acts like one line until it has some.
  const lines = text.split("\n").length;
  return h("textarea", { class: "grows", rows: Math.min(lines, 10), keydown: lines === 1 && runOnEnter, ...attributes });
}

/**
 * Has Enter run the tool, as in any one-line field. Shift-Enter still starts a new line.
 * @param {KeyboardEvent & {target: HTMLTextAreaElement}} event
 */
function runOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  event.preventDefault();
  event.target.form?.requestSubmit();
}
