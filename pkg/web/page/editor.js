// The dialog that adds and edits servers. It holds only text: ../form.go turns an entry into fields and back.
import { announce, messageOf, notify } from "./actions.js";
import { Dialog } from "./dialog.js";
import { h } from "./dom.js";
import { bound, button, checkbox, muted } from "./parts.js";
import { askForSecrets, nameInput } from "./prompts.js";
import { goTo } from "./route.js";
import { Failure, run } from "./socket.js";

/** @import {Attributes} from "./dom.js" */
/** @import {Outcome} from "./types.js" */

/**
 * @typedef {object} Form
 * @property {string} text the entry as JSON
 * @property {string} type "stdio", "http" or "sse"
 * @property {Record<string, string>} fields
 * @property {string} [revision] the version of the stored entry that it shows
 * @property {string[]} [overridden] the other entries that are written under the same name
 *
 * @typedef {Outcome & {saved: string[], failures?: string[], unset?: string[], placeholders?: string[], pasted?: object}} Saved
 */

/** @type {Form} */
const blank = { text: "{}", type: "stdio", fields: { command: "", args: "", env: "", cwd: "", url: "", headers: "", description: "" } };

const kinds = { stdio: "Command", http: "URL", json: "JSON" };

/** @param {string} name the server to edit, or "" to add one */
export async function openEditor(name = "") {
  try {
    new Editor(name, name === "" ? blank : await run("form", { name }));
  } catch (error) {
    notify(messageOf(error), "bad");
  }
}

class Editor {
  kind = "stdio";
  sse = false;
  verify = true;
  /** The entry that the fields were filled from. */
  base = blank;
  fields = blank.fields;
  json = "";
  /** The JSON as it was shown. While it is unchanged, the fields still hold everything. */
  shownJSON = "";
  /** @type {string[]} the pasted servers that an earlier attempt has saved */
  saved = [];
  /** What ../add.go needs to tell whether the user has changed one of those since. */
  pasted = {};
  /** @type {string[]} the variables that stand for a README's placeholders, which are asked for once the form has closed */
  placeholders = [];
  /** @type {Form | undefined} the stored entry, once a change to it has conflicted with this edit */
  newer;
  /** @type {{name: string, value: string}[]} the secrets that the edited entry lacks */
  secrets = [];

  /**
   * @param {string} name
   * @param {Form} form
   */
  constructor(name, form) {
    this.name = name;
    this.editing = name !== "";
    this.revision = form.revision;
    this.opened = form.text;
    this.overridden = form.overridden ?? [];
    this.fill(form);
    this.dialog = new Dialog({
      title: this.editing ? `Edit ${name}` : "Add a server",
      body: () => this.view(),
      aside: () => checkbox("Try it before saving", this.verify, (checked) => (this.verify = checked)),
      action: "Save",
      submit: () => this.save(),
    });
  }

  /** @param {Form} form */
  fill(form) {
    this.base = form;
    this.fields = { ...form.fields };
    this.kind = form.type === "stdio" ? "stdio" : "http";
    this.sse = form.type === "sse";
  }

  /** Returns the entry as the user has it now: a text, and the fields that differ from it. */
  draft() {
    if (this.kind === "json") return { text: this.json };
    const changed = Object.entries(this.fields).filter(([key, value]) => value !== this.base.fields[key]);
    return { text: this.base.text, fields: Object.fromEntries(changed), type: this.kind === "http" && this.sse ? "sse" : this.kind };
  }

  /**
   * While editing, the fields and the JSON are two views of one entry.
   * @param {string} kind
   */
  async showKind(kind) {
    const request = { name: this.name, draft: this.draft() };
    if (this.editing && kind === "json") this.json = this.shownJSON = (await this.dialog.run("convert-draft", request)).text;
    if (this.editing && this.kind === "json" && this.json !== this.shownJSON) this.fill(await this.dialog.run("convert-draft", request));
    this.kind = kind;
  }

  async save() {
    const { name, verify, revision, saved, pasted } = this;
    for (const secret of this.secrets.filter(({ value }) => value !== "")) announce(await this.dialog.run("set-secret", secret));
    this.secrets = [];
    /** @type {Saved} */
    let result;
    try {
      result = await this.dialog.run(this.editing ? "edit" : "add", { name, verify, revision, pasted, draft: this.draft() });
    } catch (error) {
      if (error instanceof Failure && error.kind === "conflict") this.newer = await this.dialog.run("form", { name });
      throw error;
    }
    announce(result);
    saved.push(...result.saved.filter((server) => !saved.includes(server)));
    this.pasted = result.pasted ?? pasted;
    this.placeholders = [...new Set([...this.placeholders, ...(result.placeholders ?? [])])];
    this.secrets = (result.unset ?? []).map((variable) => ({ name: variable, value: "" }));
    if (result.failures) throw new Error([...result.failures, ...(saved.length > 0 ? [`Saved: ${saved.join(", ")}.`] : [])].join("\n\n"));
    if (!this.dialog.isOpen) return;
    if (saved.length > 0) goTo(saved[0]);
    this.dialog.close();
    askForSecrets(this.placeholders);
  }

  /** Fills the form from the stored entry, with those of the user's changes that do not conflict with it. */
  async startAgain() {
    /** @type {Form & {stored: string}} */
    const form = await this.dialog.run("rebase", { name: this.name, revision: this.revision, opened: this.opened, draft: this.draft() });
    this.fill(form);
    [this.revision, this.opened, this.newer] = [form.revision, form.stored, undefined];
  }

  view() {
    const { kind, newer } = this;
    return [
      newer && this.conflictView(newer),
      this.overridden.length > 0 && this.overriddenView(),
      h("fieldset", { class: "tabs", "aria-label": "Kind of server" }, Object.entries(kinds).map(([value, label]) => this.kindView(value, label))),
      !this.editing &&
        h(
          "label",
          {},
          "Name ",
          kind === "json" && h("small", {}, "optional, if the JSON has one"),
          h("input", { ...nameInput, required: kind !== "json", placeholder: "files", ...bound(/** @type {{name: string}} */ (this), "name") }),
        ),
      kind === "stdio" && this.commandView(),
      kind === "http" && this.addressView(),
      kind === "json" ? this.jsonView() : this.field("description", "Description", "optional", { class: false }),
      this.secrets.map((secret) => h("label", {}, secret.name, h("input", { type: "password", ...bound(secret, "value") }))),
      this.base.text.includes("****") && muted("**** stands for a stored value. Leave it to keep that value."),
      this.base.fields.command !== "" && this.base.fields.url !== "" && muted("This entry has both a command and a URL. The one in view is kept."),
    ];
  }

  /** @param {Form} newer */
  conflictView(newer) {
    return h(
      "div",
      { class: "note wait" },
      h("p", {}, "The entry was changed while this form was open. It now reads:"),
      h("pre", { tabindex: 0 }, newer.text),
      h("div", {}, button("Start again from this entry", () => this.dialog.attempt(() => this.startAgain()))),
      muted("Your other changes stay in the form."),
    );
  }

  overriddenView() {
    return h(
      "div",
      { class: "note wait" },
      h("p", {}, `The name ${this.name} is written more than once. The form shows its last entry, and saving deletes this earlier text:`),
      this.overridden.map((text) => h("pre", { tabindex: 0 }, text)),
      muted("To keep both, cancel and use Rename, which gives the last entry another name."),
    );
  }

  /**
   * @param {string} value
   * @param {string} label
   */
  kindView(value, label) {
    const choose = () => value !== this.kind && this.dialog.attempt(() => this.showKind(value));
    return h("label", {}, h("input", { type: "radio", name: "kind", checked: value === this.kind, click: choose }), label);
  }

  commandView() {
    return [
      this.field("command", "Command", "", { required: true, autofocus: this.editing, placeholder: "npx" }),
      this.field("args", "Arguments", "one a line", { rows: 3, placeholder: "-y\n@modelcontextprotocol/server-filesystem\n${HOME}/src" }),
      this.field("env", "Environment", "NAME=value, as in a .env file", { rows: 2, placeholder: "API_TOKEN=${API_TOKEN}" }),
      this.field("cwd", "Working directory", "optional", {}),
    ];
  }

  addressView() {
    return [
      this.field("url", "URL", "", { required: true, autofocus: this.editing, placeholder: "https://example.com/mcp" }),
      this.field("headers", "Headers", "Name: value, one a line", { rows: 2, placeholder: "Authorization: Bearer ${DOCS_TOKEN}" }),
      checkbox("The server speaks legacy SSE", this.sse, (checked) => (this.sse = checked)),
    ];
  }

  jsonView() {
    const placeholder = '{ "mcpServers": { "files": { "command": "npx", "args": [] } } }';
    const text = h("textarea", { name: "json", rows: 14, required: true, placeholder, ...bound(/** @type {{json: string}} */ (this), "json") });
    return h("label", { key: "json" }, "JSON ", h("small", {}, "as a README prints it, or one entry"), text);
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {string} hint
   * @param {Attributes} attributes with rows, it is a text area
   */
  field(key, label, hint, attributes) {
    const control = h(attributes.rows ? "textarea" : "input", { name: key, class: "mono", ...attributes, ...bound(this.fields, key) });
    return h("label", { key }, `${label} `, h("small", {}, hint), control);
  }
}
