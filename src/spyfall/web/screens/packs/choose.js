// The room's pack: which of its locations are in the next deal.

import { t } from "../../core/words.js";
import { Icon, Problem } from "../../parts/controls.js";
import { Picture } from "../../parts/places.js";
import { html } from "../../vendor/preact.js";
import { choice, isPlayable, origin, switchOff, withSelection } from "./choice.js";
import { keptPack } from "./library.js";
import { Cover, editCopy, Foot, Listing, PlayWith, placeName, Tool, Tools, titleOf } from "./parts.js";
import { openPage } from "./trail.js";

const SMALLER_SETS = [5, 10, 15, 20, 30];

/** @type {(ids: string[], kept: number) => string[]} */
function allButRandom(ids, kept) {
  const rest = [...ids];
  while (rest.length > ids.length - kept) rest.splice(Math.floor(Math.random() * rest.length), 1);
  return rest;
}

/** @param {PackPageProps & {onClose: () => void}} props */
export function Choose({ view, page, onClose }) {
  const chosen = choice();
  if (!chosen) return html`<p class="waiting" role="status">${t("pack_wait")}</p>`;
  const pack = withSelection(chosen.pack, chosen.off);
  const ids = pack.locations.map((place) => place.id ?? "");
  const from = origin();
  const kept = keptPack(from?.kept);
  const smaller = SMALLER_SETS.filter((size) => size < ids.length).slice(-4);
  const sizes = smaller.length || ids.length <= chosen.least ? smaller : [chosen.least];

  /** @param {PackPlace} place */
  const row = (place) => {
    const { id = "", enabled } = place;
    const flip = () =>
      switchOff((off) => (off.includes(id) ? off.filter((each) => each !== id) : [...off, id]));
    return html`
      <button type="button" class="place ${enabled ? "" : "crossed"}" role="switch" aria-checked=${enabled} onClick=${flip}>
        <${Picture} place=${place} /><bdi>${placeName(place)}</bdi><${Icon} name="check" />
      </button>`;
  };
  const playable = isPlayable(chosen);
  return html`
    <${Cover} name=${titleOf(pack)} note=${t("pack_in_play", { on: ids.length - chosen.off.length, n: ids.length })} />
    <${Tools} pack=${pack}>
      <${Tool} glyph="folder" label="pack_shelf" onClick=${() => openPage({ name: "shelf" })} />
      <${Tool} glyph="pencil" label=${kept ? "pack_edit" : "pack_edit_copy"} onClick=${() => (kept ? openPage({ name: "editor", kept: from?.kept }) : editCopy(pack))} />
    <//>
    ${view.phase !== "lobby" && html`<p class="hint">${t("pack_next_deal")}</p>`}
    ${kept && from?.edited && html`<${Problem} text=${t("pack_edits_waiting")} />`}
    <h3 class="label">${t("pack_tap_to_switch")}</h3>
    <div class="pack-sets">
      <button type="button" onClick=${() => switchOff(() => [])}>${t("pack_all")}</button>
      <button type="button" onClick=${() => switchOff(() => ids)}>${t("pack_none")}</button>
      ${
        sizes.length > 0 &&
        html`
        <div role="group" aria-label=${t("pack_random")}>
          <span>${t("pack_random")}</span>
          ${sizes.map((n) => html`<button type="button" aria-label=${t("pack_random_set", { n })} onClick=${() => switchOff(() => allButRandom(ids, n))}>${n}</button>`)}
        </div>`
      }
    </div>
    <${Listing} page=${page} pack=${pack} class="places pack-switches" row=${row} />
    ${
      playable && kept && from?.edited
        ? html`<${PlayWith} source=${kept} kept=${from.kept} label="pack_play_edits" />`
        : html`
        <${Foot} problem=${playable ? "" : t("pack_too_few", { n: chosen.least })}>
          <button type="button" class="big inked" disabled=${!playable} onClick=${onClose}>${t("pack_done")}</button>
        <//>`
    }`;
}
