// The spy has stepped forward and picks a location; the others can only watch.

import { send } from "../core/link.js";
import { useCrossOuts } from "../core/notes.js";
import { isShared, mine, nameOf, namesOf, placeOf } from "../core/table.js";
import { t } from "../core/words.js";
import { File } from "../parts/controls.js";
import { Dock } from "../parts/dock.js";
import { Halt } from "../parts/halt.js";
import { Places } from "../parts/places.js";
import { html, useState } from "../vendor/preact.js";
import { Conversation } from "./later.js";

/** @param {ViewProps} props */
export function Guess({ view }) {
  const [crossed] = useCrossOuts(view, "crossed_places");
  const [choice, setChoice] = useState({ by: "", location: "" });
  const [seat] = mine(view, view.waiting_for);
  const location = choice.by === seat ? choice.location : "";
  const pick = (/** @type {string} */ location) => setChoice({ by: seat, location });
  const place = placeOf(location);
  const prompt = isShared(view) ? t("pick_place_name", { name: nameOf(view, seat) }) : t("pick_place");
  return html`
    <div class="columns">
      <div class="stack">
        <${Halt} view=${view} />
        ${view.settings.mode === "written" && html`<${Conversation} view=${view} />`}
      </div>
      <${File} title=${t("locations")}>
        <${Places} view=${view} ...${seat ? { crossed, picked: location, onTap: pick } : {}} />
      <//>
    </div>
    <${Dock} view=${view}>
      ${
        seat
          ? html`<button type="button" class="big primary" disabled=${!place} onClick=${() => send("guess", { seat, location })}>${place ? t("guess_place", place) : prompt}</button>`
          : html`<p class="waiting">${t("waiting_for_guess", { names: namesOf(view, view.waiting_for) })}</p>`
      }
    <//>`;
}
