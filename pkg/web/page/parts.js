// The small parts that the views share.
import { h } from "./dom.js";

/** @import {Attributes, Child} from "./dom.js" */

/** @param {number} n */
export const number = (n) => n.toLocaleString("en");

/**
 * @param {number} n
 * @param {string} noun
 * @param {string} plural
 */
export const count = (n, noun, plural = `${noun}s`) => `${number(n)} ${n === 1 ? noun : plural}`;

/**
 * Returns a time of day, with the date unless it is today's.
 * @param {string} time
 */
export function clock(time) {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString() ? date.toLocaleTimeString() : date.toLocaleString();
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} click
 * @param {Attributes} attributes
 */
export const button = (label, click, attributes = {}) => h("button", { type: "button", click, ...attributes }, label);

/**
 * @param {string} label the accessible name, for screen readers
 * @param {boolean} on
 * @param {Attributes} attributes
 */
export const toggle = (label, on, attributes) =>
  h("button", { type: "button", class: "switch", role: "switch", "aria-label": label, "aria-checked": String(on), ...attributes });

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} set
 */
export const checkbox = (label, checked, set) =>
  h("label", { class: "check" }, h("input", { type: "checkbox", checked, click: (event) => set(event.target.checked) }), label);

/**
 * @param {string} text
 * @param {string} tone "good", "wait", "bad" or "off"
 */
export const pill = (text, tone) => h("span", { class: `pill ${tone}` }, text);

/** @param {Child[]} children */
export const muted = (...children) => h("p", { class: "muted" }, children);

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, children);

/**
 * Fills a panel that has nothing else to show.
 * @param {Child[]} children
 */
export const emptyState = (...children) => h("div", { class: "empty muted" }, children);

/** @param {string} message nothing is drawn for "" */
export const errorView = (message) => message !== "" && h("pre", { class: "note bad", role: "alert", tabindex: 0 }, message);

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const folded = (title, ...children) => h("details", {}, h("summary", {}, title), children);

/**
 * Draws a share of the largest value. The number itself must stand beside it.
 * @param {number} value
 * @param {number} largest
 * @param {string} kind
 */
export const bar = (value, largest, kind = "") => h("progress", { class: kind, max: Math.max(largest, 1), value, "aria-hidden": "true" });

/**
 * Returns the attributes that tie an input to a property of an object.
 * @template {string} Key
 * @param {Record<Key, string>} object
 * @param {Key} key
 * @returns {Attributes}
 */
export const bound = (object, key) => ({ value: object[key], input: (event) => (object[key] = event.target.value) });

/**
 * Returns the attributes of a form that the page handles itself.
 * @param {() => unknown} submit
 * @returns {Attributes}
 */
export const submits = (submit) => ({
  autocomplete: "off",
  spellcheck: "false",
  submit: (event) => {
    event.preventDefault();
    submit();
  },
  keydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.currentTarget.requestSubmit(),
});

/**
 * Spells out the characters that a person cannot see, since a model or a program still reads them.
 * @param {string} text
 */
export const visible = (text) => text.replace(/\p{Cf}/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

/** @type {Record<string, string>} */
const diffTones = { "+": "good", "-": "bad", "@": "muted" };

/** @param {string} diff a unified diff, whose first two lines only name the two sides; nothing is drawn for "" */
export function diffView(diff) {
  const lines = visible(diff).trimEnd().split("\n").slice(2);
  return diff !== "" && h("pre", { class: "diff", tabindex: 0 }, lines.map((line) => h("div", { class: diffTones[line[0]] }, line)));
}

/** @param {number} size */
export const icon = (size) => h("img", { src: "/page/icon.svg", alt: "", width: size, height: size });
