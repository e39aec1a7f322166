/**
 * @typedef {object} Server
 * @property {string} name
 * @property {string} description
 * @property {string} type
 * @property {string} target the command line or URL, masked
 * @property {Record<string, any>} entry as written, masked
 * @property {boolean} enabled
 * @property {boolean} onDemand
 * @property {string} state
 * @property {string} cause
 * @property {string} fix
 * @property {number} tools
 * @property {number} tokens
 * @property {number} calls
 * @property {number} failures
 * @property {string} [since]
 * @property {string} [nextRetry]
 * @property {{pid: number, state: string}[]} bridges those that hosts have started
 *
 * @typedef {{registry: string, error: string, warnings: string[], servers: Server[]}} State
 */

const token = new URLSearchParams(location.search).get("token");

/**
 * JSON.parse, but a number that a double would change (a 64-bit id, 1.0) keeps its digits for JSON.stringify.
 * @param {string} text
 * @returns {any}
 */
export function parse(text) {
  const { rawJSON } = /** @type {{rawJSON?: (text: string) => unknown}} */ (/** @type {unknown} */ (JSON));
  /** @type {(key: string, value: unknown, context?: {source: string}) => unknown} */
  const keepDigits = (_, value, context) =>
    typeof value === "number" && rawJSON && context && String(value) !== context.source ? rawJSON(context.source) : value;
  return JSON.parse(text, keepDigits);
}

/** @param {unknown} value */
export const pretty = (value) => JSON.stringify(value, null, 2);

/**
 * @param {string} operation
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
async function post(operation, body, signal) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const response = await fetch(`/api/${operation}`, { method: "POST", headers, body: JSON.stringify(body), signal });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response;
}

/**
 * Runs an operation, and returns its result or throws its error.
 * @param {string} operation
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
export async function request(operation, body = {}, signal) {
  return parse(await (await post(operation, body, signal)).text());
}

/**
 * Passes on each value that an operation pushes, until it ends or the signal aborts it.
 * @param {string} operation
 * @param {object} body
 * @param {(value: any) => void} receive
 * @param {AbortSignal} [signal]
 */
export async function watch(operation, body, receive, signal) {
  const reader = (await post(operation, body, signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk; (chunk = (await reader?.read())?.value) !== undefined; ) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) receive(parse(line));
  }
}
