// One location and its roles, being added or changed.

import { toast } from "../../core/state.js";
import { t } from "../../core/words.js";
import { Field, Form } from "../../parts/controls.js";
import { Switch } from "../../parts/switch.js";
import { html, useEffect, useRef, useState } from "../../vendor/preact.js";
import { edit } from "./choice.js";
import { keptPack } from "./library.js";
import { Foot, Lines, placeName, placeRoles } from "./parts.js";
import { checkPack } from "./requests.js";
import { useTask } from "./task.js";
import { jot, leavePage } from "./trail.js";

/** @typedef {Required<NonNullable<PackPage["typed"]>>} Typed */

/** @type {Record<string, string>} The reader would put these right by itself; here the user can. */
const MISTAKES = { location_repeated: "pack_name_taken", picture_skipped: "pack_one_emoji" };

/**
 * What was left alone keeps its translation. A new name is a new location to the bots, hence a new id.
 * @param {PackPlace} old
 * @param {Typed} typed
 */
function revised(old, { name, picture, text, enabled }) {
  const naming = name.trim() === placeName(old) ? {} : { name, name_en: undefined, id: undefined };
  const lines = text.split("\n").flatMap((line) => line.trim() || []);
  const shown = placeRoles(old);
  /** @param {string[]} [known] */
  const carried = (known) => known && lines.map((line) => known[shown.indexOf(line)] ?? line);
  const casting = lines.some((line) => shown.includes(line))
    ? { roles: carried(old.roles), roles_en: carried(old.roles_en) }
    : { roles: text, roles_en: undefined }; // The reader splits a text, by lines or else by commas.
  return /** @type {PackPlace} */ ({ ...old, ...naming, ...casting, picture, enabled });
}

/** @param {PackPageProps} props */
export function PlaceForm({ page }) {
  const { busy, problem, run } = useTask();
  const [removing, setRemoving] = useState(false);
  const top = useRef(/** @type {HTMLElement | null} */ (null));
  const focusName = () => top.current?.querySelector("input")?.focus();
  useEffect(() => void (page.id || page.typed || focusName()), []);
  const { kept = "" } = page;
  const pack = keptPack(kept);
  if (!pack) return null;
  const old = pack.locations.find((place) => page.id && place.id === page.id);
  const others = pack.locations.filter((place) => place !== old);
  /** @type {Typed} */
  const typed = {
    name: old ? placeName(old) : "",
    picture: old?.picture ?? "",
    text: old ? placeRoles(old).join("\n") : "",
    enabled: old?.enabled !== false,
    ...page.typed,
  };
  /** @type {(field: keyof Typed) => (value: string | boolean) => void} */
  const type = (field) => (value) => jot(page, { typed: { ...page.typed, [field]: value } });

  /** @param {() => void} then */
  const save = (then) =>
    run(async () => {
      if (!typed.name.trim()) throw new Error(t("pack_name_needed"));
      const place = revised(old ?? { name: "" }, typed);
      const locations = old
        ? pack.locations.map((each) => (each === old ? place : each))
        : [...others, place];
      const { pack: checked, warnings } = await checkPack({ ...pack, locations });
      const mistake = warnings.find(({ code }) => code in MISTAKES);
      if (mistake) throw new Error(t(MISTAKES[mistake.code]));
      if (checked.locations.length < locations.length) throw new Error(warnings[0].message);
      edit(kept, { locations: checked.locations });
      if (warnings.length) toast(warnings[0].message);
      then();
    });
  const another = () => {
    toast(t("pack_place_saved", { name: typed.name.trim() }));
    jot(page, { typed: undefined });
    focusName();
  };
  const remove = () => {
    edit(kept, { locations: others });
    leavePage(page);
  };
  return html`
    <${Form} onSubmit=${() => save(() => leavePage(page))}>
      <div class="pack-naming" ref=${top}>
        <${Field} label=${t("pack_place_name")} value=${typed.name} onValue=${type("name")} placeholder=${t("pack_place_example")} readonly=${busy} />
        <${Field} label=${t("pack_emoji")} value=${typed.picture} onValue=${type("picture")} readonly=${busy} />
      </div>
      <${Lines} label=${t("pack_roles")} value=${typed.text} onValue=${type("text")} placeholder=${t("pack_roles_example")} readonly=${busy} />
      <p class="hint">${t("pack_roles_hint")}</p>
      ${old && html`<${Switch} label=${t("pack_enabled")} on=${typed.enabled} onSwitch=${type("enabled")} />`}
      <${Foot} problem=${problem}>
        ${
          old
            ? html`<button type="button" class=${removing ? "fresh pack-danger" : ""} onClick=${removing ? remove : () => setRemoving(true)}>${t(removing ? "pack_remove_sure" : "pack_remove")}</button>`
            : html`<button type="button" onClick=${() => save(another)}>${t("pack_save_another")}</button>`
        }
        <button class="big primary">${t(busy ? "pack_wait" : "pack_save")}</button>
      <//>
    <//>`;
}
