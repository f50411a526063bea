// Before the match: the invitation, the settings and who is in.

import { send } from "../core/link.js";
import { isHost, isOnePhone, minutesAndSeconds, nameOf, places } from "../core/table.js";
import { t } from "../core/words.js";
import { File, Icon, IconButton, Segments } from "../parts/controls.js";
import { Dock, HostButton } from "../parts/dock.js";
import { Invite } from "../parts/invite.js";
import { Who } from "../parts/player.js";
import { html, useRef, useState } from "../vendor/preact.js";
import { AddSeat, BotNote, Options, Packs } from "./later.js";

const DOUBLE_TAP_MS = 600;

/** @param {ViewProps} props */
export function Lobby({ view }) {
  const [sheet, setSheet] = useState(/** @type {{Open?: (props: SheetProps) => Markup}} */ ({}));
  const host = isHost(view);
  // The next player slides into the gap, under the second half of a double tap.
  const removedAt = useRef(-DOUBLE_TAP_MS);
  const remove = (/** @type {Seat} */ target) => {
    if (performance.now() - removedAt.current < DOUBLE_TAP_MS) return;
    removedAt.current = performance.now();
    send("remove", { target });
  };
  return html`
    <h1 class="unseen">${t("now_lobby")}</h1>
    <div class="columns">
      <div class="stack">
        ${!isOnePhone(view) && html`<${File} title=${t("invite")}><${Invite} code=${view.code} /><//>`}
        <${File} title=${t("the_match")}>
          <${Settings} view=${view} editable=${host}>
            <button type="button" class="quiet" onClick=${() => setSheet({ Open: Packs })}>${t("locations_count", { n: places().length || "…" })}</button>
            ${host && html`<button type="button" class="quiet" onClick=${() => setSheet({ Open: Options })}>${t("more_options")}</button>`}
          <//>
        <//>
      </div>
      <${File} title=${t("players", { n: view.players.length })}>
        <ul class="people">
          ${view.players.map(
            ({ id }) => html`
            <li key=${id}>
              <${Who} view=${view} seat=${id} />
              ${host && id !== view.host && html`<${IconButton} icon="close" label=${t("remove", { name: nameOf(view, id) })} onClick=${() => remove(id)} />`}
            </li>`,
          )}
        </ul>
        ${view.bots.length > 0 && html`<${BotNote} view=${view} />`}
      <//>
    </div>
    <${Dock} view=${view}>
      <button type="button" class="aside" onClick=${() => setSheet({ Open: AddSeat })}><${Icon} name="plus" />${t("add_player")}</button>
      <${HostButton} view=${view} type="deal" label=${t("deal")} waiting="waiting_to_deal" />
    <//>
    ${sheet.Open && html`<${sheet.Open} view=${view} onClose=${() => setSheet({})} />`}`;
}

/** @param {ViewProps & {editable?: boolean, children?: Markup}} props What has been agreed, where everybody can read it. */
export function Settings({ view, editable, children }) {
  const { rounds, seconds, mode } = view.settings;
  const set = (/** @type {object} */ settings) => send("configure", { settings });
  /** @type {(key: string, shown: string | number, change: (by: number) => void) => Markup} */
  const stepper = (key, shown, change) => html`
    <div class="stepper" role="group" aria-label=${t(key)}>
      <span class="label">${t(key)}</span>
      ${editable && html`<${IconButton} icon="minus" label=${t(`${key}_fewer`)} onClick=${() => change(-1)} />`}
      <output>${shown}</output>
      ${editable && html`<${IconButton} icon="plus" label=${t(`${key}_more`)} onClick=${() => change(1)} />`}
    </div>`;
  const agreed = [
    !editable && t(`mode_${mode}`),
    !children && places().length > 0 && t("locations_count", { n: places().length }),
    ...Object.entries(view.house).map(([rule, on]) => on && t(`house_${rule}`)),
    view.locked && t("locked"),
  ].filter(Boolean);
  const modes = { spoken: t("mode_spoken"), written: t("mode_written") };
  return html`
    <div class="steppers">
      ${stepper("rounds", rounds, (by) => set({ rounds: rounds + by }))}
      ${stepper("minutes", seconds % 60 ? minutesAndSeconds(seconds) : seconds / 60, (by) => set({ seconds: Math.max(1, Math.round(seconds / 60) + by) * 60 }))}
    </div>
    ${editable && html`<${Segments} label=${t("mode")} value=${mode} options=${modes} onValue=${(/** @type {string} */ mode) => set({ mode })} />`}
    <div class="spread wrap">
      ${agreed.length > 0 && html`<ul class="tags">${agreed.map((text) => html`<li>${text}</li>`)}</ul>`}
      ${children}
    </div>
    <${OneSpyAfterAll} view=${view} />
    <${CallLink} view=${view} />`;
}

/** @param {ViewProps} props */
export const OneSpyAfterAll = ({ view }) =>
  view.house.two_spies && view.spies === 1 && html`<p class="hint">${t("one_spy_after_all")}</p>`;

/** @param {ViewProps} props */
export function CallLink({ view }) {
  if (!view.call_url) return null;
  const site = view.call_url.split("/")[2];
  return html`<a class="button" href=${view.call_url} target="_blank" rel="noopener noreferrer">${t("open_call", { site })}</a>`;
}
