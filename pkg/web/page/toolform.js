// The form that tries a tool. What is typed, and a call in flight, are kept here and not in the document,
// so they are still there when the user comes back. Values stay text until Go types them.
import { messageOf } from "./actions.js";
import { h, redraw } from "./dom.js";
import { field } from "./fields.js";
import { bound, button, errorView, folded, muted, pill, row, submits } from "./parts.js";
import { longText, resultView } from "./result.js";
import { allowButtons } from "./sandbox.js";
import { follow, run } from "./socket.js";

/** @import {Parameter, Value} from "./fields.js" */
/** @import {Result} from "./result.js" */
/** @import {Tool} from "./tools.js" */

/**
 * @typedef {{description: string, destructive: boolean, parameters: Parameter[], freeForm: boolean, text: string}} Definition
 * @typedef {{progress: number, total: number, message: string}} Progress
 * @typedef {{running: boolean, stop: AbortController, progress?: Progress, result?: Result, error: string}} Call
 * @typedef {{tool: Tool, open: boolean, values: Map<string, Value>, others: string, definition?: Definition, call?: Call}} ToolForm
 */

/** @type {Map<string, ToolForm>} */
const forms = new Map();

/** @param {Tool} tool */
export function toolFormOf(tool) {
  const key = JSON.stringify([tool.server, tool.name]);
  /** @type {ToolForm} */
  const form = forms.get(key) ?? { tool, open: false, values: new Map(), others: "" };
  form.tool = tool;
  forms.set(key, form);
  return form;
}

/** @param {string} server */
export const calledTools = (server) => [...forms.values()].filter(({ tool, call }) => call && tool.server === server).map(({ tool }) => tool);

/** @param {string} [server] without one, the calls to all are counted */
export const runningCalls = (server) => [...forms.values()].filter(({ tool, call }) => call?.running && (server ?? tool.server) === tool.server).length;

/**
 * @param {ToolForm} form
 * @param {string} name
 */
function valueOf({ values }, name) {
  const value = values.get(name) ?? {};
  values.set(name, value);
  return value;
}

/**
 * @param {ToolForm} form
 * @param {Parameter[]} parameters
 */
async function start(form, parameters) {
  if (form.call?.running) return;
  /** @type {Call} */
  const call = { running: true, stop: new AbortController(), error: "" };
  form.call = call;
  const values = parameters.map(({ name }) => ({ key: name, text: valueOf(form, name).text })).filter(({ text }) => text !== undefined);
  const request = { name: form.tool.server, tool: form.tool.name, values, others: form.others };
  try {
    call.result = await run("call", request, { signal: call.stop.signal, receive: (progress) => (call.progress = progress) });
  } catch (error) {
    call.error = call.stop.signal.aborted ? "Cancelled. What the tool had done by then is not undone." : messageOf(error);
  }
  call.running = false;
  redraw();
}

/** @param {ToolForm} form */
export function toolFormView(form) {
  const { tool, call } = form;
  const { value, error } = follow("tool", { name: tool.server, tool: tool.name });
  form.definition = value ?? form.definition;
  const { definition } = form;
  if (!definition) return errorView(error);

  const others = h("textarea", { rows: 3, "aria-label": "Arguments as JSON", placeholder: '{"name": "value"}', ...bound(form, "others") });
  const othersTitle = definition.parameters.length > 0 ? "More arguments, as JSON" : "Arguments, as JSON";
  return h(
    "form",
    submits(() => start(form, definition.parameters)),
    definition.description !== "" && h("p", { class: "description" }, definition.description),
    h("div", { class: "fields" }, definition.parameters.map((parameter) => field(parameter, valueOf(form, parameter.name)))),
    definition.freeForm && h("label", {}, othersTitle, others),
    row(
      h("button", { class: "primary", "aria-busy": call?.running && "true" }, "Run"),
      call?.running && button("Cancel", () => call.stop.abort()),
      definition.destructive && pill("destructive", "bad"),
      call?.running && progressView(call.progress),
    ),
    h("div", { class: "result", "aria-live": "polite" }, call && errorView(call.error), call?.result && resultView(call.result, tool.name)),
    h("div", { class: "remedies" }, allowButtons(tool.server, call?.result?.refused)),
    !definition.freeForm && folded(othersTitle, others),
    folded("Schema", longText(definition, `${tool.name}-schema.json`)),
  );
}

/** @param {Progress} [report] */
function progressView(report) {
  if (!report) return h("p", { class: "muted working" }, "Running…");
  const { progress, total, message } = report;
  /** @param {number} n */
  const rounded = (n) => String(Number(n.toFixed(2)));
  const share = total === 1 ? `${Math.round(progress * 100)}%` : `${rounded(progress)} of ${rounded(total)}`;
  return [
    total > 0 && h("progress", { max: total, value: progress, "aria-label": "Progress" }),
    muted(total > 0 ? share : rounded(progress), message !== "" && ` · ${message}`),
  ];
}
