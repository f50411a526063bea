// Whose turn it is, in a sentence.

import { waitingFor } from "../core/cues.js";
import { isShared, nameOf } from "../core/table.js";
import { t } from "../core/words.js";
import { html } from "../vendor/preact.js";
import { Icon } from "./controls.js";
import { Badge } from "./player.js";

/** @param {ViewProps & {children?: Markup}} props */
export function TurnBanner({ view, children }) {
  const { turn } = view;
  if (!turn) return null;
  const paused = !view.clock?.running;
  const myTurn = !paused && !isShared(view) && view.you.includes(waitingFor(turn));
  const moment = paused ? "paused" : `turn_${turn.target ? "answer" : "ask"}${myTurn ? "_you" : ""}`;
  return html`
    <div class="turn ${myTurn ? "mine" : ""} ${paused ? "paused" : ""}">
      <div class="turn-now">
        <span class="pair">
          ${paused ? html`<${Icon} name="pause" />` : html`<${Badge} view=${view} seat=${turn.asker} />`}
          ${!paused && turn.target && html`<${Icon} name="arrow" /><${Badge} view=${view} seat=${turn.target} />`}
        </span>
        <h1 aria-live="polite">${t(moment, { name: nameOf(view, turn.asker), other: nameOf(view, turn.target) })}</h1>
      </div>
      ${children}
    </div>`;
}
