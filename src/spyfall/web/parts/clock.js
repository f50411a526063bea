// The clocks. The server says what was left and when; only the server decides that time is up.

import { state } from "../core/state.js";
import { minutesAndSeconds } from "../core/table.js";
import { t } from "../core/words.js";
import { html, useEffect, useState } from "../vendor/preact.js";

export const WARNING_SECONDS = 30;

/** @param {Reading} reading */
export const secondsLeft = ({ left, running }) =>
  Math.max(0, left - (running ? (performance.now() - state.readAt) / 1000 : 0));

/** @param {{reading: Reading, label?: string}} props */
export function Clock({ reading, label = t("time_left") }) {
  const [, tick] = useState(0);
  const left = secondsLeft(reading);
  useEffect(() => {
    if (!reading.running || !left) return;
    const timer = setTimeout(() => tick((count) => count + 1), (secondsLeft(reading) % 1) * 1000 + 20);
    return () => clearTimeout(timer);
  });
  const mood = !reading.running ? "stopped" : left <= WARNING_SECONDS ? "urgent" : "";
  return html`<span class="clock ${mood}" role="timer"><span class="unseen">${label} </span>${minutesAndSeconds(Math.ceil(left))}</span>`;
}
