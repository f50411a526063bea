// Both votes on one phone: the table raises hands, and one screen takes them all down.

import { send } from "../core/link.js";
import { nameOf } from "../core/table.js";
import { t } from "../core/words.js";
import { Icon } from "../parts/controls.js";
import { Who } from "../parts/player.js";
import { html, useState } from "../vendor/preact.js";
import { BallotBox } from "./ballot-box.js";

/** @type {(view: View, type: string, ballotOf: (seat: Seat) => object) => Promise<void>} */
async function castAll(view, type, ballotOf) {
  for (const seat of view.waiting_for) {
    if (!(await send(type, { seat, step: view.step, ...ballotOf(seat) }))) return;
  }
}

/** @param {ViewProps} props */
export function HandsOnAccusation({ view }) {
  const { accuser = "", accused = "" } = view.accusation ?? {};
  const [raised, setRaised] = useState(/** @type {Record<Seat, boolean>} */ ({ [accuser]: true }));
  const ballot = html`
    <p class="prompt">${t("raise_hands", { name: nameOf(view, accused) })}</p>
    <div class="people">
      ${view.round?.seats.map(
        (seat) => html`
        <button type="button" key=${seat} class=${raised[seat] ? "picked" : ""} aria-pressed=${!!raised[seat]}
          disabled=${!view.waiting_for.includes(seat)} onClick=${() => setRaised({ ...raised, [seat]: !raised[seat] })}>
          <${Who} view=${view} seat=${seat} note=${t(seat === accused ? "does_not_count" : raised[seat] ? "hand_up" : "hand_down")} />
          ${raised[seat] && html`<${Icon} name="check" />`}
        </button>`,
      )}
    </div>`;
  const count = () => castAll(view, "vote", (seat) => ({ agree: !!raised[seat] }));
  const actions = html`<button type="button" class="big primary" onClick=${count}>${t("count_hands")}</button>`;
  return html`<${BallotBox} view=${view} ballot=${ballot} actions=${actions} />`;
}

/** @param {ViewProps} props */
export function HandsAtTime({ view }) {
  const [pointing, setPointing] = useState(/** @type {Record<Seat, Seat>} */ ({}));
  const seats = view.round?.seats ?? [];
  const ballot = html`
    <p class="prompt">${t("point_at_once")}</p>
    ${seats.map(
      (seat) => html`
      <label class="pointing" key=${seat}>
        <${Who} view=${view} seat=${seat} note=${t("points_at")} />
        <select value=${pointing[seat] ?? ""} disabled=${!view.waiting_for.includes(seat)}
          onChange=${(/** @type {{target: HTMLSelectElement}} */ event) => setPointing({ ...pointing, [seat]: event.target.value })}>
          <option value="">…</option>
          ${seats.filter((other) => other !== seat).map((other) => html`<option value=${other}>${nameOf(view, other)}</option>`)}
        </select>
      </label>`,
    )}`;
  const count = () => castAll(view, "suspect", (seat) => ({ target: pointing[seat] }));
  const complete = view.waiting_for.every((seat) => pointing[seat]);
  const actions = html`<button type="button" class="big primary" disabled=${!complete} onClick=${count}>${t("count_hands")}</button>`;
  return html`<${BallotBox} view=${view} ballot=${ballot} actions=${actions} />`;
}
