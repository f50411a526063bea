// The public list of locations: to read, to cross out, or to pick from.

import { places } from "../core/table.js";
import { t } from "../core/words.js";
import { html } from "../vendor/preact.js";

/** @param {{place: Place}} props */
export const Picture = ({ place }) =>
  html`<span class="picture" aria-hidden="true">${place.picture || "📍"}</span>`;

/** @param {ViewProps & {crossed?: string[], picked?: string, onTap?: (id: string) => void}} props */
export function Places({ view, crossed = [], picked, onTap }) {
  return html`
    <ul class="places">
      ${places().map((place) => {
        const out = crossed.includes(place.id);
        const played = view.played.includes(place.id);
        const kind = `place ${out ? "crossed" : ""} ${played ? "played" : ""} ${place.id === picked ? "picked" : ""}`;
        const face = html`
          <${Picture} place=${place} />
          <span><bdi>${place.name}</bdi>${played && html` <small>${t("played")}</small>`}</span>
          ${out && html`<span class="unseen">, ${t("crossed_out")}</span>`}`;
        const pressed = picked === undefined ? out : place.id === picked;
        return html`
          <li key=${place.id}>
            ${
              onTap
                ? html`<button type="button" class=${kind} aria-pressed=${pressed} onClick=${() => onTap(place.id)}>${face}</button>`
                : html`<div class=${kind}>${face}</div>`
            }
          </li>`;
      })}
    </ul>`;
}
