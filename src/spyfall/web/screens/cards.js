// The deal: each player looks at their card before the clock starts.

import { send } from "../core/link.js";
import { isHost, nameOf } from "../core/table.js";
import { t } from "../core/words.js";
import { SecretCard } from "../parts/card.js";
import { File } from "../parts/controls.js";
import { Dock } from "../parts/dock.js";
import { RollCall } from "../parts/player.js";
import { html, useEffect } from "../vendor/preact.js";
import { BotNote, Play } from "./later.js";
import { OneSpyAfterAll } from "./lobby.js";

/** @param {ViewProps} props */
export function Cards({ view }) {
  const [seat] = view.you;
  const reading = view.waiting_for.includes(seat);
  useEffect(() => void (reading || Play.preload()), [reading]);
  return html`
    <h1 class="headline">${t("your_card")}</h1>
    <div class="columns">
      <${SecretCard} card=${view.cards[seat]} onHide=${Play.preload} />
      <div class="stack">
        ${view.bots.length > 0 && html`<${BotNote} view=${view} />`}
        <${Readers} view=${view} />
      </div>
    </div>
    <${Dock} view=${view}>
      <button type="button" class="big primary" disabled=${!reading} onClick=${() => send("ready", { seat })}>
        ${t(reading ? "seen_it" : "waiting_for_others")}
      </button>
    <//>`;
}

/** @param {ViewProps} props */
export const Readers = ({ view }) => html`
  <${File} title=${t("the_table")}>
    <${RollCall} view=${view} done=${t("has_seen")} pending=${t("is_reading")} />
    <p class="hint">${t("opener", { name: nameOf(view, view.round?.opener) })}</p>
    <${OneSpyAfterAll} view=${view} />
    ${isHost(view) && html`<button type="button" class="quiet" onClick=${() => send("start_clock")}>${t("start_now")}</button>`}
  <//>`;
