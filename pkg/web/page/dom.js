// The page is built from elements and text nodes only, so nothing that a server says is ever parsed as HTML.

/** @typedef {Node | string | false | undefined} Child */

/**
 * Makes an element. An attribute whose value is a function is an event listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean | EventListener>} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [`on${name}`]: value });
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
const present = (children) => children.filter((child) => child !== false && child !== undefined);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Gives parent these children. Elements are changed in place, which keeps a click that is under way,
 * a selection and a scroll position; the focus also follows an id that has moved.
 * @param {HTMLElement} parent
 * @param {(HTMLElement | false)[]} children
 */
export function update(parent, ...children) {
  const focused = document.activeElement?.id;
  patchChildren(parent, children.filter((child) => child !== false));
  if (focused && document.activeElement?.id !== focused) document.getElementById(focused)?.focus();
}

/**
 * @param {HTMLElement} parent
 * @param {Node[]} fresh
 */
function patchChildren(parent, fresh) {
  const old = [...parent.childNodes];
  fresh.forEach((node, i) => (old[i] ? patch(old[i], node) : parent.append(node)));
  for (const node of old.slice(fresh.length)) node.remove();
}

/**
 * @param {ChildNode} old
 * @param {Node} fresh
 */
function patch(old, fresh) {
  if (old instanceof HTMLElement && fresh instanceof HTMLElement && old.tagName === fresh.tagName && old.id === fresh.id) {
    for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    old.onclick = fresh.onclick;
    patchChildren(old, [...fresh.childNodes]);
  } else if (!old.isEqualNode(fresh)) {
    old.replaceWith(fresh);
  }
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), 6000);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Runs a button's work once at a time, and reports a failure.
 * @param {EventTarget | null} target
 * @param {() => Promise<unknown>} work
 * @param {(message: string) => void} report
 */
export async function busy(target, work, report = toast) {
  const button = /** @type {HTMLElement} */ (target);
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    report(messageOf(error));
  } finally {
    button.ariaBusy = null;
  }
}

/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
