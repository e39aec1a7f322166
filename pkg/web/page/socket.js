// Everything goes over one WebSocket. A browser allows six HTTP connections to a host for all its tabs
// together, which a few streams and slow calls would use up. The messages are described in ../socket.go.
import { redraw } from "./dom.js";

const retryMs = 1000;
const token = new URLSearchParams(location.search).get("token") ?? "";

/** A Failure is an operation's error. */
export class Failure extends Error {
  /**
   * @param {string} message
   * @param {string} kind "cancelled", "conflict", "offline" or ""
   */
  constructor(message, kind) {
    super(message);
    this.kind = kind;
  }
}

/** @type {Map<number, {resolve: (result: any) => void, reject: (failure: Failure) => void, receive?: (event: any) => void}>} */
const running = new Map();
let lastId = 0;
let offline = false;
let socket = connect();

export const isOffline = () => offline;

function connect() {
  const opened = new WebSocket(`ws://${location.host}/api/socket?token=${encodeURIComponent(token)}`);
  opened.onopen = () => {
    offline = false;
    redraw();
  };
  opened.onmessage = ({ data }) => {
    deliver(JSON.parse(data));
    redraw();
  };
  opened.onclose = () => {
    offline = true;
    const lost = new Failure("mcpman ui has stopped before it answered, so the outcome is not known.", "offline");
    for (const { reject } of running.values()) reject(lost);
    running.clear();
    setTimeout(() => (socket = connect()), retryMs);
    redraw();
  };
  return opened;
}

/** @param {{id: number, event?: unknown, result?: unknown, error?: string, kind?: string}} reply */
function deliver({ id, event, result, error, kind }) {
  const waiting = running.get(id);
  if (event !== undefined) return waiting?.receive?.(event);
  running.delete(id);
  if (error === undefined) waiting?.resolve(result);
  else waiting?.reject(new Failure(error, kind ?? ""));
}

/**
 * Runs an operation. The signal only asks it to stop: the promise still tells how it really ended.
 * @param {string} operation
 * @param {object} request
 * @param {{signal?: AbortSignal, receive?: (event: any) => void}} options
 * @returns {Promise<any>}
 */
export function run(operation, request = {}, { signal, receive } = {}) {
  if (socket.readyState !== WebSocket.OPEN) {
    return Promise.reject(new Failure("mcpman ui has stopped, so nothing was done. Start it again, and open the new address.", "offline"));
  }
  const id = ++lastId;
  socket.send(JSON.stringify({ ...request, id, operation }));
  signal?.addEventListener("abort", () => running.has(id) && socket.send(JSON.stringify({ id, operation: "cancel" })));
  return new Promise((resolve, reject) => running.set(id, { resolve, reject, receive }));
}

/**
 * @typedef {object} Feed an operation that keeps a part of the page up to date
 * @property {any} value
 * @property {string} error
 * @property {string} requestJSON the request that it runs with, or "" while it does not run
 * @property {AbortController} stop
 * @property {boolean} shown whether the last drawing used it
 */

/** @type {Map<string, Feed>} */
const feeds = new Map();

/**
 * Returns the latest value of a feed, which runs for as long as each drawing asks for it. It rests while the
 * tab is hidden, and starts again by itself after a lost connection.
 * @param {string} operation
 * @param {{name?: string, tool?: string} & Record<string, unknown>} request
 * @param {(value: any, event: any) => any} fold makes the next value from an event
 * @returns {{value: any, error: string}}
 */
export function follow(operation, request = {}, fold = (_, event) => event) {
  const subject = JSON.stringify([operation, request.name, request.tool]);
  const feed = feeds.get(subject) ?? { value: undefined, error: "", requestJSON: "", stop: new AbortController(), shown: true };
  feeds.set(subject, feed);
  feed.shown = true;

  const requestJSON = socket.readyState === WebSocket.OPEN && !document.hidden ? JSON.stringify(request) : "";
  if (requestJSON === feed.requestJSON) return feed;
  feed.stop.abort();
  feed.stop = new AbortController();
  feed.requestJSON = requestJSON;
  if (requestJSON === "") return feed;

  const { signal } = feed.stop;
  /** @param {{value?: unknown, error?: string}} event */
  const receive = ({ value, error = "" }) => {
    if (signal.aborted) return;
    feed.error = error;
    if (value !== undefined) feed.value = fold(feed.value, value);
  };
  // A feed ends only when it is stopped or the connection is lost, which the page shows by other means.
  run(operation, request, { signal, receive }).catch(() => {});
  return feed;
}

/** Stops the feeds that the last drawing did not ask for. */
export function dropUnusedFeeds() {
  for (const [subject, feed] of feeds) {
    if (!feed.shown) {
      feed.stop.abort();
      feeds.delete(subject);
    }
    feed.shown = false;
  }
}
