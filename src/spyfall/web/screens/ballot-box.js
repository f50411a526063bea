// What both votes have in common: the banner, the ballot, the roll call and the evidence.

import { isShared, mine, nameOf } from "../core/table.js";
import { t } from "../core/words.js";
import { File } from "../parts/controls.js";
import { Dock } from "../parts/dock.js";
import { Halt } from "../parts/halt.js";
import { OwnCard } from "../parts/own-card.js";
import { RollCall } from "../parts/player.js";
import { html } from "../vendor/preact.js";
import { Conversation } from "./later.js";

/** @param {View} view The seat on this device whose ballot comes next. */
export const nextVoter = (view) => mine(view, view.waiting_for).at(0);

/** @param {View} view With every seat on one phone nothing can be sealed, so hands are counted instead. */
export const byShowOfHands = (view) => view.round?.seats.every((seat) => view.you.includes(seat));

/** @param {ViewProps & {ballot: Markup, actions?: Markup}} props */
export function BallotBox({ view, ballot, actions }) {
  const voter = nextVoter(view);
  const hands = byShowOfHands(view);
  const title = hands ? t("show_of_hands") : t("your_ballot");
  return html`
    <div class="columns">
      <div class="stack">
        <${Halt} view=${view} />
        <${File} title=${title}>
          ${isShared(view) && !hands && html`<p class="ballot-owner" aria-live="polite">${voter ? t("pass_to_vote", { name: nameOf(view, voter) }) : t("all_voted_here")}</p>`}
          ${ballot}
        <//>
      </div>
      <div class="stack">
        ${!hands && html`<${File} title=${t("the_table")}><${RollCall} view=${view} done=${t("has_voted")} pending=${t("not_voted")} /><//>`}
        ${view.settings.mode === "written" && html`<${Conversation} view=${view} />`}
        <${OwnCard} view=${view} />
      </div>
    </div>
    <${Dock} view=${view}>${actions}<//>`;
}
