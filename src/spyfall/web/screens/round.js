// The questions. The spy and the others get exactly the same screen.

import { waitingFor } from "../core/cues.js";
import { send } from "../core/link.js";
import { useCrossOuts } from "../core/notes.js";
import { isOnePhone, isShared } from "../core/table.js";
import { t } from "../core/words.js";
import { FailedVote } from "../parts/ballots.js";
import { Clock } from "../parts/clock.js";
import { File, Sheet } from "../parts/controls.js";
import { Dock } from "../parts/dock.js";
import { Idea } from "../parts/idea.js";
import { OwnCard } from "../parts/own-card.js";
import { PickPlayer } from "../parts/pick.js";
import { Places } from "../parts/places.js";
import { Who } from "../parts/player.js";
import { TurnBanner } from "../parts/turn.js";
import { html, useState } from "../vendor/preact.js";
import { Conversation } from "./later.js";
import { CallLink } from "./lobby.js";
import { Accuse, Reveal } from "./stop.js";

/** @param {ViewProps} props */
export function Round({ view }) {
  const [sheet, setSheet] = useState(/** @type {{open?: (props: SheetProps) => Markup}} */ ({}));
  const [crossedPlaces, crossPlace] = useCrossOuts(view, "crossed_places");
  const [crossedSeats, crossSeat] = useCrossOuts(view, "crossed_seats");
  const open = (/** @type {(props: SheetProps) => Markup} */ component) => () =>
    setSheet({ open: component });
  const written = view.settings.mode === "written";
  const myTurn = view.turn && view.clock?.running && view.you.includes(waitingFor(view.turn));
  // On a shared phone a cross-out would be no secret, and only a spy rules locations out.
  const jotting = !isShared(view);
  return html`
    ${isOnePhone(view) && html`<div class="table-clock"><${Clock} reading=${view.clock} /></div>`}
    <div class="columns">
      <div class="stack">
        <${TurnBanner} view=${view}>
          ${
            !written &&
            html`
            <div class="actions">
              <button type="button" disabled=${!myTurn} onClick=${open(AskWhom)}>${t("ask_whom")}</button>
              <button type="button" onClick=${open(Idea)}>${t("idea")}</button>
            </div>`
          }
        <//>
        ${written ? html`<${Conversation} view=${view} composing />` : html`<${FailedVote} view=${view} />`}
        <${OwnCard} view=${view} />
        <${CallLink} view=${view} />
        <${File} title=${t("suspects")}>
          <ul class="people">
            ${view.round?.seats.map((seat) => {
              const crossed = crossedSeats.includes(seat);
              const who = html`<${Who} view=${view} seat=${seat} />`;
              if (!jotting) return html`<li key=${seat}>${who}</li>`;
              return html`
                <li key=${seat} class="bare">
                  <button type="button" class=${crossed ? "crossed" : ""} aria-pressed=${crossed} onClick=${() => crossSeat(seat)}>
                    ${who}${crossed && html`<span class="unseen">, ${t("crossed_out")}</span>`}
                  </button>
                </li>`;
            })}
          </ul>
          ${jotting && html`<p class="hint">${t("tap_to_cross")}</p>`}
        <//>
      </div>
      <${File} title=${t("locations")}>
        <${Places} view=${view} ...${jotting ? { crossed: crossedPlaces, onTap: crossPlace } : {}} />
      <//>
    </div>
    <${Dock} view=${view}>
      <button type="button" class="big primary" onClick=${open(Accuse)}>${t("accuse")}</button>
      <button type="button" class="big inked" onClick=${open(Reveal)}>${t("i_am_the_spy")}</button>
    <//>
    ${sheet.open && html`<${sheet.open} view=${view} onClose=${() => setSheet({})} />`}`;
}

/** @param {SheetProps} props */
function AskWhom({ view, onClose }) {
  const { turn } = view;
  if (!turn) return null;
  const ask = async (/** @type {Seat} */ target) =>
    (await send("ask", { seat: waitingFor(turn), target })) && onClose();
  return html`
    <${Sheet} title=${t("ask_whom_title")} onClose=${onClose}>
      <${PickPlayer} view=${view} label=${t("ask_whom_title")} seats=${turn.may_ask} onPick=${ask} />
      <p class="hint">${t("ask_is_optional")}</p>
    <//>`;
}
