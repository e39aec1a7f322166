import { parse, pretty, request } from "./api.js";
import { busy, byId, messageOf, toast } from "./dom.js";

/** @typedef {Record<string, any>} Entry */

const dialog = /** @type {HTMLDialogElement} */ (byId("editor"));
const form = /** @type {HTMLFormElement} */ (byId("editor-form"));

/** @param {string} name */
const input = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {unknown} value */
const text = (value) => (typeof value === "string" ? value : JSON.stringify(value));

/** @param {string} value */
const lines = (value) => value.split("\n").filter((line) => line.trim() !== "");

/** @typedef {{show: (value: any) => string, read: (text: string) => unknown}} Codec */

/** @type {Codec} */
const plain = { show: text, read: (value) => value.trim() };

/**
 * @param {string} separator
 * @returns {Codec}
 */
const pairs = (separator) => ({
  show: (values) => Object.entries(values).map(([name, value]) => name + separator + text(value)).join("\n"),
  read: (value) =>
    Object.fromEntries(
      lines(value).map((line, i) => {
        const cut = line.indexOf(separator[0]);
        if (cut < 1) throw new Error(`Line ${i + 1} should read NAME${separator}value.`);
        return [line.slice(0, cut).trim(), line.slice(cut + 1).trim()];
      }),
    ),
});

/** @type {Record<string, Codec>} */
const fields = {
  command: plain,
  args: { show: (args) => [args].flat().map(text).join("\n"), read: lines },
  env: pairs("="),
  cwd: plain,
  url: plain,
  headers: pairs(": "),
  description: plain,
};

/** @type {Record<string, string[]>} */
const keysOf = { stdio: ["command", "args", "env", "cwd"], http: ["url", "headers"] };

/** The entry that the form was filled from, with its transport. Keys that the form lacks stay as they are. */
let base = { entry: /** @type {Entry} */ ({}), type: "stdio" };
let editing = false;
let kind = "stdio";

/**
 * Returns a key as the entry spells it.
 * @param {Entry} entry
 * @param {string} key
 */
const spelled = (entry, key) => Object.keys(entry).find((k) => k.toLowerCase() === key.toLowerCase()) ?? key;

/**
 * @param {Entry} entry
 * @param {string} type
 */
function fill(entry, type) {
  base = { entry, type };
  for (const [key, codec] of Object.entries(fields)) {
    input(key).value = input(key).defaultValue = codec.show(entry[spelled(entry, key)] ?? "");
  }
  input("sse").checked = type === "sse";
  input("onDemand").checked = entry[spelled(entry, "onDemand")] === true;
}

/** Returns the base entry with the fields that the user has changed. */
function entryFromForm() {
  const entry = { ...base.entry };
  /** @type {(key: string, value?: unknown) => void} */
  const set = (key, value) => void (entry[spelled(entry, key)] = value);
  for (const key of [...keysOf[kind], "description"]) {
    const { value, defaultValue } = input(key);
    if (value !== defaultValue) set(key, value.trim() === "" ? undefined : fields[key].read(value));
  }
  const type = kind === "http" && input("sse").checked ? "sse" : kind;
  if (type !== base.type) {
    for (const key of ["transport", ...keysOf[kind === "stdio" ? "http" : "stdio"]]) set(key);
    set("type", type === "stdio" || (type === "http" && !editing) ? undefined : type);
  }
  if (input("onDemand").checked !== (entry[spelled(entry, "onDemand")] === true)) set("onDemand", input("onDemand").checked || undefined);
  return entry;
}

/** @param {string} chosen */
function showKind(chosen) {
  input("kind").value = kind = chosen;
  input("name").required = kind !== "json";
  for (const group of form.querySelectorAll("fieldset")) {
    if (group.dataset.kind) group.hidden = group.disabled = !group.dataset.kind.includes(kind);
  }
}

/** @param {string} message */
function showError(message) {
  if (!dialog.open) return toast(message);
  byId("editor-error").textContent = message;
  byId("editor-error").hidden = message === "";
  if (message !== "") dialog.scrollTo(0, dialog.scrollHeight);
}

/** @param {import("./api.js").Server} [server] the one to edit, or none to add one */
export function openEditor(server) {
  editing = server !== undefined;
  form.reset();
  fill(server?.entry ?? {}, server?.type || "stdio");
  showKind(base.type === "stdio" ? "stdio" : "http");
  input("name").value = server?.name ?? "";
  input("name").readOnly = editing;
  byId("editor-title").textContent = server ? `Edit ${server.name}` : "Add a server";
  byId("editor-hint").hidden = !pretty(base.entry).includes("****");
  dialog.showModal();
  showError("");
  input(editing ? keysOf[kind][0] : "name").focus();
}

// While editing, the form and the JSON are two views of one entry.
form.addEventListener("change", (event) => {
  const { name, value } = /** @type {HTMLInputElement} */ (event.target);
  if (name !== "kind") return;
  try {
    if (editing && value === "json") input("json").value = pretty(entryFromForm());
    if (editing && kind === "json") {
      const entry = parse(input("json").value);
      fill(entry, entry.type === "sse" ? "sse" : entry.url ? "http" : "stdio");
    }
    showKind(value);
    showError("");
  } catch (error) {
    showKind(kind);
    showError(messageOf(error));
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const save = async () => {
    showError("");
    const json = kind === "json" ? input("json").value : JSON.stringify(entryFromForm());
    /** @type {{names: string[], notes: string[]}} */
    const saved = await request(editing ? "update" : "add", { name: input("name").value, json, verify: input("verify").checked });
    dialog.close();
    location.hash = saved.names[0];
    toast([`Saved ${saved.names.join(", ")}.`, ...saved.notes].join("\n"));
  };
  busy(byId("editor-save"), save, showError);
});

byId("editor-cancel").addEventListener("click", () => dialog.close());
