import { parse, pretty, request } from "./api.js";
import { busy, byId, count, h, messageOf } from "./dom.js";

/**
 * @typedef {Record<string, any>} Json what a server sent, which may be of any shape
 * @typedef {{server: string, name: string, tokens: number, definition: Json}} Tool
 */

const maxRows = 500;
const maxText = 200_000;

let shown = { key: "", stop: new AbortController() };

/**
 * Rows by their tool, so that a reconnection does not clear a form or a result.
 * @type {Map<string, HTMLElement>}
 */
let rows = new Map();

/**
 * Lists the tools of one server or of all, unless nothing that the list depends on has changed.
 * @param {import("./api.js").Server[]} servers those in view
 * @param {string} name
 * @param {string} query
 */
export async function showTools(servers, name, query) {
  const key = JSON.stringify([name, query, servers.map((s) => [s.name, s.state, s.since, s.tools, s.tokens])]);
  if (key === shown.key) return;
  shown.stop.abort();
  shown = { key, stop: new AbortController() };
  const { signal } = shown.stop;
  /** @type {Tool[]} */
  let tools = [];
  let note = query ? `No tool matches “${query}”.` : "No tools. They are listed once a server is enabled and has connected.";
  try {
    ({ tools } = await request("tools", { name, query }, signal));
  } catch (error) {
    note = messageOf(error);
  }
  if (signal.aborted) return;
  const old = rows;
  rows = new Map(
    tools.slice(0, maxRows).map((tool) => {
      const id = JSON.stringify([name, tool]);
      return [id, old.get(id) ?? row(tool, name === "")];
    }),
  );
  if (tools.length > 0) note = tools.length > maxRows ? `Search to find the other ${count(tools.length - maxRows, "tool")}.` : "";
  const children = [...rows.values(), ...(note ? [h("p", { class: "muted" }, note)] : [])];
  const list = byId("tools");
  if (children.length !== list.children.length || children.some((child, i) => child !== list.children[i])) list.replaceChildren(...children);
}

/** @param {unknown} value */
const stringOf = (value) => (typeof value === "string" ? value : "");

/**
 * @param {Tool} tool
 * @param {boolean} withServer
 */
function row(tool, withServer) {
  const summary = h(
    "summary",
    {},
    h("code", {}, withServer && h("span", { class: "muted" }, `${tool.server} / `), tool.name),
    h("span", { class: "muted clip grow" }, stringOf(tool.definition.description).slice(0, 200)),
    h("small", {}, count(tool.tokens, "token")),
  );
  const details = h("details", { class: "tool" }, summary);
  details.addEventListener("toggle", () => details.append(trial(tool)), { once: true });
  return details;
}

/**
 * Returns the form that tries a tool: a field for each parameter, or one for all if the schema names none.
 * @param {Tool} tool
 */
function trial({ server, name, definition }) {
  const schema = definition.inputSchema ?? {};
  const required = [schema.required].flat();
  const fields = Object.entries(schema.properties ?? {}).map(([key, property]) => field(key, property ?? {}, required.includes(key)));
  const whole = schema.properties ? undefined : field("arguments", { type: "object" }, false);
  const result = h("div", { class: "result", "aria-live": "polite" });
  const run = h("button", { class: "primary" }, "Run");
  const call = async () => {
    const values = whole ? (whole.read() ?? {}) : Object.fromEntries(fields.map((f) => [f.key, f.read()]));
    result.replaceChildren();
    result.replaceChildren(...outcome(await request("call", { name: server, tool: name, arguments: values })));
  };
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    busy(run, call, (message) => result.replaceChildren(h("pre", { class: "fault" }, message)));
  };
  return h(
    "form",
    { submit, autocomplete: "off", spellcheck: "false" },
    stringOf(definition.description) !== "" && h("p", {}, definition.description),
    h("div", { class: "fields" }, ...fields.map((f) => f.label), whole?.label),
    h("div", { class: "row" }, run, definition.annotations?.destructiveHint === true && h("span", { class: "pill bad" }, "destructive")),
    result,
    folded("Schema", definition),
  );
}

/**
 * @param {string} key
 * @param {Json} property
 * @param {boolean} required
 */
function field(key, property, required) {
  const type = [property.type ?? "JSON"].flat().filter((t) => t !== "null").map(stringOf).join(" or ");
  const choices = Array.isArray(property.enum) ? property.enum : type === "boolean" && [true, false];
  const placeholder = property.default === undefined ? "" : stringOf(property.default) || JSON.stringify(property.default);
  const control = choices
    ? h("select", {}, h("option"), ...choices.map((c) => h("option", { value: JSON.stringify(c) }, stringOf(c) || JSON.stringify(c))))
    : type === "number" || type === "integer"
      ? h("input", { class: "mono", inputmode: "decimal", placeholder })
      : h("textarea", { rows: type === "string" ? "1" : "3", placeholder });
  const isText = type === "string" && !choices;
  const read = () => {
    if (control.value === "") return required && isText ? "" : undefined;
    if (isText) return control.value;
    try {
      return parse(control.value);
    } catch (error) {
      if (!/^(number|integer|array|object)$/.test(type)) return control.value;
      throw new Error(`${key} must be ${type === "array" || type === "object" ? "a JSON " + type : "a number"}: ${messageOf(error)}`);
    }
  };
  const label = h("label", {}, `${key} `, h("small", {}, type, required && ", required"), control, h("small", {}, stringOf(property.description)));
  return { key, label, read };
}

/** @param {string} text */
const bounded = (text) => (text.length > maxText ? `${text.slice(0, maxText)}\n… and ${count(text.length - maxText, "more character")}` : text);

/**
 * @param {string} title
 * @param {unknown} value
 */
const folded = (title, value) => h("details", {}, h("summary", {}, title), h("pre", { tabindex: "0" }, bounded(pretty(value))));

/** @param {Json} result */
function outcome(result) {
  /** @param {string} text */
  const block = (text) => h("pre", { class: result.isError === true && "fault", tabindex: "0" }, bounded(text));
  /** @type {Json[]} */
  const content = Array.isArray(result.content) ? result.content : [];
  const blocks = content.map((item) => {
    const { text, data, blob, mimeType } = item?.resource ?? item ?? {};
    if (typeof text === "string") return block(text);
    if (!/^image\/[\w.+-]+$/.test(stringOf(mimeType)) || !(data ?? blob)) return block(pretty(item));
    return h("img", { src: `data:${mimeType};base64,${stringOf(data ?? blob)}`, alt: "The image that the tool returned" });
  });
  return blocks.length > 0 ? [...blocks, folded("Whole result", result)] : [block(pretty(result))];
}
