// The page is described anew after every event, and the document is then changed only where it differs.
// An element that stays keeps its focus, selection and scroll position. No text is ever parsed as HTML.

/**
 * @typedef {object} Tag the description of an element
 * @property {string} name
 * @property {Attributes} attributes
 * @property {Child[]} children
 *
 * @typedef {Tag | string | false | undefined | Children} Child false and undefined draw nothing
 * @typedef {Child[]} Children
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * Describes an element. An attribute that is a function handles the event of that name, and "key" tells
 * siblings apart in a list that may change.
 * @param {keyof HTMLElementTagNameMap} name
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {Tag}
 */
export const h = (name, attributes = {}, ...children) => ({ name, attributes, children });

/** @typedef {{attributes: Attributes, children: Map<string, ChildNode>}} Drawn */

/** @type {WeakMap<Element, Drawn>} */
const drawn = new WeakMap();

let draw = () => {};
let scheduled = false;

/** Draws the page again, once the running code has finished. */
export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    draw();
  });
}

/**
 * Keeps root's children equal to what describe returns.
 * @param {HTMLElement} root
 * @param {() => Child} describe
 * @param {() => void} afterwards runs after each drawing
 */
export function mount(root, describe, afterwards) {
  draw = () => {
    const focused = document.activeElement;
    const ancestry = ancestryOf(focused);
    patchElement(root, h("div", {}, describe()));
    if (document.activeElement === document.body && focused !== document.body) focusNearest(ancestry);
    afterwards();
  };
  redraw();
}

/**
 * Returns an element and the elements around it, from the inside out.
 * @param {Element | null} element
 * @returns {Element[]}
 */
export const ancestryOf = (element) => (element ? [element, ...ancestryOf(element.parentElement)] : []);

const focusable = "a[href], button:enabled, input, select, textarea, summary, [tabindex]";

/**
 * Gives the focus back to an element that has lost it by being moved or covered. If that element is gone,
 * the first control in the nearest element around it gets the focus, so that a keyboard user keeps their place.
 * @param {Element[]} ancestry what ancestryOf returned while the element was there
 */
export function focusNearest(ancestry) {
  for (const around of ancestry.filter((element) => element.isConnected && element !== document.body && element !== document.documentElement)) {
    for (const candidate of around.matches(focusable) ? [around] : around.querySelectorAll(focusable)) {
      if (candidate instanceof HTMLElement) candidate.focus({ preventScroll: true });
      if (document.activeElement === candidate) return;
    }
  }
}

/**
 * @param {Element} element
 * @param {Tag} tag
 */
function patchElement(element, { attributes, children }) {
  /** @type {Drawn} */
  const before = drawn.get(element) ?? { attributes: {}, children: new Map() };
  drawn.set(element, { attributes, children: patchChildren(element, before.children, children) });
  for (const name of Object.keys({ ...before.attributes, ...attributes })) {
    if (name !== "key") patchAttribute(element, name, before.attributes[name], attributes[name]);
  }
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {Attributes[string]} before
 * @param {Attributes[string]} value
 */
function patchAttribute(element, name, before, value) {
  if (typeof value === "function" || typeof before === "function") {
    element.addEventListener(name, dispatch);
  } else if (name === "checked" || (name === "value" && typeof value === "string")) {
    // The user changes these too, and setting the same text again would move the caret.
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (value === false || value === undefined) {
    element.removeAttribute(name);
  } else if (value !== before) {
    element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * Calls the handler from the element's latest description.
 * @param {Event} event
 */
function dispatch(event) {
  const handler = drawn.get(/** @type {Element} */ (event.currentTarget))?.attributes[event.type];
  if (typeof handler === "function") handler(event);
  redraw();
}

/**
 * @param {Element} parent
 * @param {Map<string, ChildNode>} before
 * @param {Child[]} children
 */
function patchChildren(parent, before, children) {
  const wanted = flatten(children, "", new Map());
  for (const [key, node] of before) if (!wanted.has(key)) node.remove();

  /** @type {Map<string, ChildNode>} */
  const nodes = new Map();
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = before.get(key) ?? (typeof child === "string" ? new Text() : document.createElement(child.name));
    if (typeof child !== "string") patchElement(/** @type {Element} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    nodes.set(key, node);
  }
  return nodes;
}

/**
 * Names each child by its key or else its place, so that one that comes or goes does not shift the others.
 * @param {Child[]} children
 * @param {string} path
 * @param {Map<string, Tag | string>} named
 */
function flatten(children, path, named) {
  children.forEach((child, place) => {
    if (Array.isArray(child)) flatten(child, `${path}${place}.`, named);
    else if (typeof child === "string") named.set(`${path}${place}`, child);
    else if (child) named.set(`${path}${child.name}:${child.attributes.key ?? place}`, child);
  });
  return named;
}
