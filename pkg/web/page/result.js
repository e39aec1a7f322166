// A tool's result, as ../result.go has prepared it.
import { h } from "./dom.js";
import { button, count, folded, muted, number, row } from "./parts.js";

/**
 * @typedef {object} Block a text, or else bytes
 * @property {string} text
 * @property {string} [data] in base64
 * @property {string} [mimeType]
 * @property {string} [file] a name to save it under
 * @property {string} [uri] the address of an embedded resource
 *
 * @typedef {{isError: boolean, masked: boolean, blocks: Block[], whole: {text: string}, refused?: import("./types.js").Refusal[]}} Result
 */

/** A longer text makes a browser slow, so the rest is drawn only on request. */
const shownAtFirst = 100_000;

/** @type {WeakSet<object>} */
const shownWhole = new WeakSet();

/**
 * @param {BlobPart} content
 * @param {string} file
 */
function save(content, file) {
  // With this type, a browser never shows the content as a page of our origin.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file }).click();
  URL.revokeObjectURL(href);
}

/**
 * @param {{text: string}} holder
 * @param {string} file
 * @param {string} kind
 */
export function longText(holder, file, kind = "output") {
  const { text } = holder;
  const long = text.length > shownAtFirst;
  const cut = long && !shownWhole.has(holder);
  return [
    h("pre", { class: kind, tabindex: 0 }, cut ? text.slice(0, shownAtFirst) : text),
    long &&
      row(
        muted(cut && `The first ${number(shownAtFirst)} of `, count(text.length, "character")),
        cut && button("Show all", () => shownWhole.add(holder)),
        button("Save as a file", () => save(text, file)),
      ),
  ];
}

/**
 * @param {Block} block
 * @param {string} tool
 */
function bytesView({ data = "", mimeType = "", file = "" }, tool) {
  const src = `data:${mimeType};base64,${data}`;
  const bytes = () => Uint8Array.from(atob(data.replace(/[=\s]+$/, "")), (character) => character.charCodeAt(0));
  const size = Math.floor((data.replace(/=+$/, "").length * 3) / 4);
  return [
    mimeType.startsWith("image/") && h("img", { src, alt: `The image that ${tool} returned` }),
    mimeType.startsWith("audio/") && h("audio", { src, controls: true }),
    row(muted(`${mimeType}, ${count(size, "byte")}`), button("Save as a file", () => save(bytes(), file))),
  ];
}

/**
 * @param {Result} result
 * @param {string} tool
 */
export function resultView({ isError, masked, blocks, whole }, tool) {
  const kind = isError ? "note bad" : "output";
  return [
    blocks.map((block) => [
      Boolean(block.uri) && muted("Resource ", h("code", {}, block.uri)),
      block.data ? bytesView(block, tool) : longText(block, `${tool}.txt`, kind),
    ]),
    masked && muted("A secret in this result is shown as ****. A host would get it as it is."),
    blocks.length > 0 ? folded("Whole result", longText(whole, `${tool}.json`)) : longText(whole, `${tool}.json`, kind),
  ];
}
