// The form that tries a tool. What is typed, and a call in flight, are kept here and not in the document,
// so they are still there when the user comes back. Values stay text until Go types them.
import { messageOf } from "./actions.js";
import { h, redraw } from "./dom.js";
import { bound, button, fault, folded, muted, pill, row, submits } from "./parts.js";
import { longText, resultView } from "./result.js";
import { follow, run } from "./socket.js";

/** @import {Result} from "./result.js" */
/** @import {Tool} from "./tools.js" */

/**
 * @typedef {object} Parameter
 * @property {string} name
 * @property {string} [description]
 * @property {string[]} [types]
 * @property {boolean} [required]
 * @property {string[]} [choices]
 * @property {string} [default]
 *
 * @typedef {{description: string, destructive: boolean, parameters: Parameter[], freeForm: boolean, text: string}} Definition
 * @typedef {{text?: string}} Value without a text, the argument is left out
 * @typedef {{progress: number, total: number, message: string}} Progress
 * @typedef {{running: boolean, stop: AbortController, progress?: Progress, result?: Result, error: string}} Call
 * @typedef {{tool: Tool, open: boolean, values: Map<string, Value>, others: string, definition?: Definition, call?: Call}} Trial
 */

/** @type {Map<string, Trial>} */
const trials = new Map();

/** @param {Tool} tool */
export function trialOf(tool) {
  const key = JSON.stringify([tool.server, tool.name]);
  /** @type {Trial} */
  const trial = trials.get(key) ?? { tool, open: false, values: new Map(), others: "" };
  trial.tool = tool;
  trials.set(key, trial);
  return trial;
}

/** @param {string} server */
export const calledTools = (server) => [...trials.values()].filter(({ tool, call }) => call && tool.server === server).map(({ tool }) => tool);

/** @param {string} [server] without one, the calls to all are counted */
export const runningCalls = (server) => [...trials.values()].filter(({ tool, call }) => call?.running && (server ?? tool.server) === tool.server).length;

/**
 * @param {Trial} trial
 * @param {string} name
 */
function valueOf({ values }, name) {
  const value = values.get(name) ?? {};
  values.set(name, value);
  return value;
}

/**
 * @param {Trial} trial
 * @param {Parameter[]} parameters
 */
async function start(trial, parameters) {
  if (trial.call?.running) return;
  /** @type {Call} */
  const call = { running: true, stop: new AbortController(), error: "" };
  trial.call = call;
  const values = parameters.map(({ name }) => ({ key: name, text: valueOf(trial, name).text })).filter(({ text }) => text !== undefined);
  const request = { name: trial.tool.server, tool: trial.tool.name, values, others: trial.others };
  try {
    call.result = await run("call", request, { signal: call.stop.signal, receive: (progress) => (call.progress = progress) });
  } catch (error) {
    call.error = call.stop.signal.aborted ? "Cancelled. What the tool had done by then is not undone." : messageOf(error);
  }
  call.running = false;
  redraw();
}

/** @param {Trial} trial */
export function trialView(trial) {
  const { tool, call } = trial;
  const { value, error } = follow("tool", { name: tool.server, tool: tool.name });
  trial.definition = value ?? trial.definition;
  const { definition } = trial;
  if (!definition) return fault(error);

  const others = h("textarea", { rows: 3, "aria-label": "Arguments as JSON", placeholder: '{"name": "value"}', ...bound(trial, "others") });
  const othersTitle = definition.parameters.length > 0 ? "More arguments, as JSON" : "Arguments, as JSON";
  return h(
    "form",
    submits(() => start(trial, definition.parameters)),
    definition.description !== "" && h("p", { class: "description" }, definition.description),
    h("div", { class: "fields" }, definition.parameters.map((parameter) => field(parameter, valueOf(trial, parameter.name)))),
    definition.freeForm && h("label", {}, othersTitle, others),
    row(
      h("button", { class: "primary", "aria-busy": call?.running && "true" }, "Run"),
      call?.running && button("Cancel", () => call.stop.abort()),
      definition.destructive && pill("destructive", "bad"),
      call?.running && progressView(call.progress),
    ),
    h("div", { class: "result", "aria-live": "polite" }, call && fault(call.error), call?.result && resultView(call.result, tool.name)),
    !definition.freeForm && folded(othersTitle, others),
    folded("Schema", longText(definition, `${tool.name}-schema.json`)),
  );
}

/** @param {Progress} [report] */
function progressView(report) {
  if (!report) return h("p", { class: "muted working" }, "Running…");
  const { progress, total, message } = report;
  return [
    total > 0 && h("progress", { max: total, value: progress, "aria-label": "Progress" }),
    muted(total > 0 ? `${progress} of ${total}` : String(progress), message !== "" && ` · ${message}`),
  ];
}

/**
 * @param {Parameter} parameter
 * @param {Value} value
 */
function field(parameter, value) {
  const { name, required, choices, description } = parameter;
  const types = parameter.types ?? [];
  /** @type {(label: string, text: string) => import("./dom.js").Tag} */
  const chip = (label, text) =>
    button(label, () => (value.text = value.text === text ? undefined : text), {
      class: "chip",
      "aria-label": `Send ${name} as ${label}`,
      "aria-pressed": String(value.text === text),
    });
  const hasChips = !choices?.length && ["", "null"].includes(value.text ?? "");
  const kind = [types.join(" or "), required && "required"].filter(Boolean).join(", ");
  return h(
    "div",
    { key: name, class: "field" },
    h("label", {}, `${name} `, h("small", {}, kind), choices?.length ? picker(parameter, choices, value) : input(parameter, types, value)),
    // A blank field is left out, so the two values that look like nothing have a button each.
    hasChips && h("div", { class: "chips" }, types.includes("string") && chip("empty", ""), types.includes("null") && chip("null", "null")),
    Boolean(description) && h("small", {}, description),
  );
}

/**
 * @param {Parameter} parameter
 * @param {string[]} choices
 * @param {Value} value
 */
function picker({ default: fallback }, choices, value) {
  const options = choices.map((choice, place) => h("option", { value: place }, choice || '""'));
  const chosen = choices.findIndex((choice) => choice === value.text);
  /** @param {{target: HTMLSelectElement}} event */
  const choose = (event) => (value.text = choices[Number(event.target.value)]);
  return h("select", { value: String(chosen), input: choose }, h("option", { value: -1 }, Boolean(fallback) && `default: ${fallback}`), options);
}

/**
 * @param {Parameter} parameter
 * @param {string[]} types
 * @param {Value} value
 */
function input({ default: fallback }, types, value) {
  /** @param {{target: HTMLInputElement}} event */
  const type = (event) => (value.text = event.target.value || undefined);
  const attributes = { value: value.text ?? "", placeholder: value.text === "" ? '""' : fallback, input: type };
  const isNumber = types.length > 0 && types.every((kind) => ["number", "integer", "null"].includes(kind));
  if (isNumber) return h("input", { class: "mono", ...attributes });
  return h("textarea", { rows: types.includes("object") || types.includes("array") ? 3 : 1, ...attributes });
}
