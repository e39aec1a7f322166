// The dialog that shows what adopting would change, and then adopts exactly that.
import { announce } from "./actions.js";
import { Dialog } from "./dialog.js";
import { h } from "./dom.js";
import { diffView, errorView, folded, muted, pill } from "./parts.js";
import { Failure } from "./socket.js";

/**
 * @typedef {object} Preview what would become of one config
 * @property {string} config
 * @property {{name: string, adopted: boolean, reason?: string, notes?: string[]}[]} servers
 * @property {string[]} gained the servers of the registry that the host would get besides its own
 * @property {{path: string, diff?: string}[]} files
 * @property {string[]} [warnings]
 * @property {string} [error]
 */

/**
 * @param {string} config a config of one host, or "" for those of all hosts
 * @param {string} verb
 */
export function previewAdoption(config, verb = "Adopt") {
  /** @type {{configs: Preview[], digest: string} | undefined} */
  let preview;
  const load = async () => (preview = await dialog.run("adopt-preview", { config }));
  /** @param {string} digest */
  async function adopt(digest) {
    try {
      announce(await dialog.run("adopt", { config, digest }));
      dialog.close();
    } catch (error) {
      if (error instanceof Failure && error.kind === "conflict") await load();
      throw error;
    }
  }
  /** @type {Dialog} */
  const dialog = new Dialog({
    title: `${verb} ${config || "all hosts"}?`,
    body: () => [
      muted("Each server is tried first, and keeps its name and its rules in its host. No other host gains it. ", h("code", {}, "mcpman disconnect"), " puts it back."),
      preview?.configs.map(configView),
    ],
    action: verb,
    submit: () => (preview ? adopt(preview.digest) : load()),
  });
  dialog.attempt(load);
}

/** @param {Preview} preview */
function configView({ config, servers, gained, files, warnings = [], error = "" }) {
  /** @param {Preview["servers"][number]} server */
  const line = ({ name, adopted, reason, notes = [] }) =>
    h("div", { key: name, class: "line" }, h("code", { class: "grow" }, name), adopted ? pill("adopt", "good") : pill("leave alone", "wait"), [reason, ...notes].map((text) => Boolean(text) && muted(text)));
  return h(
    "section",
    { key: config, class: "change" },
    h("h3", {}, config),
    errorView(error),
    servers.length > 0 && h("div", { class: "panel" }, servers.map(line)),
    gained.length > 0 && h("p", {}, `It also gets the servers that are for every host: ${gained.join(", ")}.`),
    warnings.map((warning) => h("p", { class: "note wait" }, warning)),
    files.map(({ path, diff = "" }) => folded(`The change in ${path}`, diffView(diff))),
  );
}
