// The scores so far, and the podium at the end.

import { namesOf } from "../core/table.js";
import { t } from "../core/words.js";
import { html } from "../vendor/preact.js";
import { File } from "./controls.js";
import { Badge, Who } from "./player.js";

const NAMED_ON_A_STEP = 3;

/** @param {View} view Best first; equal scores share a rank. */
function ranking(view) {
  const players = [...view.players].sort((one, other) => other.score - one.score);
  return players.map((player) => ({
    ...player,
    rank: players.findIndex(({ score }) => score === player.score) + 1,
  }));
}

/** @param {ViewProps} props */
export const Standings = ({ view }) => html`
  <${File} title=${t("standings")} class="standings">
    <ol class="rows">
      ${ranking(view).map(
        ({ id, rank, score }) => html`
        <li key=${id}>
          <span class="rank" aria-hidden="true">${rank}</span>
          <${Who} view=${view} seat=${id} />
          <span class="score">${score}<span class="unseen"> ${t("points", { n: score })}</span></span>
        </li>`,
      )}
    </ol>
  <//>`;

/** @param {ViewProps} props */
export function Podium({ view }) {
  const winners = view.winners ?? [];
  const ranked = ranking(view);
  const steps = [...new Set(ranked.filter(({ rank }) => rank <= 3).map(({ score }) => score))];
  return html`
    <section class="podium">
      <h2>${t("match_won", { names: namesOf(view, winners), n: winners.length })}</h2>
      <div class="steps" aria-hidden="true">
        ${steps.map((points, step) => {
          const tied = ranked.filter(({ score }) => score === points);
          return html`
            <div class="step step-${step + 1}">
              <div class="pair">${tied.slice(0, NAMED_ON_A_STEP).map(({ id }) => html`<${Badge} view=${view} seat=${id} />`)}</div>
              <p>${
                tied.length > NAMED_ON_A_STEP
                  ? t("many_tied", { n: tied.length })
                  : namesOf(
                      view,
                      tied.map(({ id }) => id),
                    )
              }</p>
              <div class="block"><strong>${tied[0].rank}</strong>${points} ${t("points", { n: points })}</div>
            </div>`;
        })}
      </div>
    </section>`;
}
