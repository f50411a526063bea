// The deal on a shared phone: it is handed to each player in turn, who looks once.

import { send } from "../core/link.js";
import { mine, nameOf } from "../core/table.js";
import { t } from "../core/words.js";
import { SecretCard } from "../parts/card.js";
import { Dock } from "../parts/dock.js";
import { Badge } from "../parts/player.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { Readers } from "./cards.js";
import { Play } from "./later.js";

/** @param {ViewProps} props */
export function Handoff({ view }) {
  const [seat] = mine(view, view.waiting_for);
  const [opened, setOpened] = useState("");
  const [done, setDone] = useState("");
  const name = nameOf(view, seat);
  useEffect(() => void (done && Play.preload()), [done]);
  // The look is recorded before the card shows, so that even a reload cannot buy a second one unseen.
  const look = async () => {
    if (await send("look", { seat })) setOpened(seat);
  };
  const passOn = () => {
    setOpened("");
    setDone(seat);
    send("ready", { seat });
  };
  const looking = seat && opened === seat;
  const [label, action] = looking
    ? [t("hide_and_pass"), passOn]
    : seat && done === seat
      ? [t("seen_it"), passOn]
      : [t("i_am_look", { name }), look];
  return html`
    <h1 class="headline" aria-live="polite">${t(!seat ? "lay_it_down" : looking ? "your_card" : "pass_the_phone")}</h1>
    <div class="columns">
      ${
        looking
          ? html`<${SecretCard} card=${view.cards[seat]} faceUp onHide=${passOn} />`
          : html`
          <div class="card handoff">
            <div class="card-back" aria-live="polite">
              ${seat && html`<${Badge} view=${view} seat=${seat} /><strong><bdi>${name}</bdi></strong>`}
              <span class="stamp">${t(seat ? "your_eyes_only" : "top_secret")}</span>
            </div>
          </div>`
      }
      <${Readers} view=${view} />
    </div>
    <${Dock} view=${view}>
      ${
        seat
          ? html`<button type="button" key=${label} class="big fresh ${looking ? "inked" : "primary"}" onClick=${action}>${label}</button>`
          : html`<p class="waiting">${t("waiting_for_others")}</p>`
      }
    <//>`;
}
