// What doctor finds.
import { messageOf } from "./actions.js";
import { h, redraw } from "./dom.js";
import { button, clock, emptyState, errorView, muted, pill } from "./parts.js";
import { run } from "./socket.js";

/** @typedef {{id: string, status: string, detail: string, fix: string}} Finding */

/** @type {Record<string, string>} */
const tones = { ok: "good", warn: "wait", fail: "bad" };

/** @type {{stop?: AbortController, findings: Finding[], time: string, error: string}} */
const doctor = { findings: [], time: "", error: "" };

async function diagnose() {
  const stop = new AbortController();
  Object.assign(doctor, { stop, error: "" });
  try {
    doctor.findings = await run("doctor", {}, { signal: stop.signal });
    doctor.time = new Date().toISOString();
  } catch (error) {
    if (!stop.signal.aborted) doctor.error = messageOf(error);
  }
  doctor.stop = undefined;
  redraw();
}

export function doctorControls() {
  const { stop, time } = doctor;
  return [
    stop ? h("p", { class: "muted working" }, "Checking…") : time !== "" && muted(`Checked at ${clock(time)}`),
    stop ? button("Cancel", (event) => event.detail < 2 && stop.abort()) : button("Run the checks", diagnose),
  ];
}

export function doctorView() {
  /** @param {Finding} finding */
  const line = ({ id, status, detail, fix }) =>
    h(
      "div",
      { class: "line" },
      h("code", { class: "grow" }, id),
      pill(status, tones[status] ?? "off"),
      muted(detail),
      fix !== "" && h("p", {}, h("strong", {}, "Fix: "), fix),
    );
  const none = emptyState("The checks start each enabled server once, and read the registry, the secrets and the hosts' files.");
  return [errorView(doctor.error), h("div", { id: "findings", class: "panel" }, doctor.findings.length > 0 ? doctor.findings.map(line) : none)];
}
