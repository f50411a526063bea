// The public view: for a TV, a spectator, or a latecomer waiting for the next round. It holds no secret.

import { base, go, state, update } from "../core/state.js";
import { nameOf } from "../core/table.js";
import { t } from "../core/words.js";
import { FailedVote } from "../parts/ballots.js";
import { Clock } from "../parts/clock.js";
import { Emblem, File } from "../parts/controls.js";
import { Dock } from "../parts/dock.js";
import { Halt } from "../parts/halt.js";
import { Invite, linkTo } from "../parts/invite.js";
import { Places } from "../parts/places.js";
import { RollCall, Who } from "../parts/player.js";
import { TurnBanner } from "../parts/turn.js";
import { html, useLayoutEffect } from "../vendor/preact.js";
import { Conversation } from "./later.js";
import { Settings } from "./lobby.js";
import { Debrief } from "./result.js";

const SMALLEST_PERCENT = 52;

const codeHidden = () => Boolean(history.state?.code);

/** @param {string} code A stream may show the address bar as well, so the code leaves that too. */
function toggleCode(code) {
  if (codeHidden()) history.replaceState(null, "", `${base}${code}?tv`);
  else history.replaceState({ code }, "", `${base}?tv`);
  update();
}

/** @param {ViewProps} props */
export function Board({ view }) {
  const tv = state.role === "tv";
  useLayoutEffect(() => void (tv && fitTheScreen()));
  const Scene = view.phase === "lobby" ? Gathering : view.result ? Debrief : Table;
  const tvControls = html`
    <p class="waiting">${view.phase !== "lobby" && !codeHidden() && t("join_at", { link: linkTo(view.code) })}</p>
    <button type="button" class="aside" onClick=${() => toggleCode(view.code)}>${t(codeHidden() ? "show_code" : "hide_code")}</button>
    ${document.fullscreenEnabled && html`<button type="button" class="aside" onClick=${toggleFullScreen}>${t("full_screen")}</button>`}`;
  const phoneControls = view.you.length
    ? html`<p class="waiting">${t("you_play_next")}</p>`
    : html`<button type="button" class="big primary" onClick=${() => go(view.code)}>${t("take_a_seat")}</button>`;
  return html`
    <${Scene} view=${view} />
    <${Dock} view=${view}>${tv ? tvControls : phoneControls}<//>`;
}

/** Nobody scrolls a TV, so a long list or a crowded result is drawn smaller until it fits. */
function fitTheScreen() {
  const page = document.documentElement;
  for (let percent = 100; percent >= SMALLEST_PERCENT; percent -= 4) {
    page.style.setProperty("--fit", String(percent / 100));
    if (page.scrollHeight <= innerHeight) break;
  }
  const log = document.querySelector(".log");
  log?.scrollTo(0, log.scrollHeight);
}

function toggleFullScreen() {
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(() => {});
}

/** @param {ViewProps & {seats: Seat[]}} props */
const People = ({ view, seats }) =>
  html`<ul class="people">${seats.map((seat) => html`<li key=${seat}><${Who} view=${view} seat=${seat} /></li>`)}</ul>`;

/** @param {ViewProps} props */
const Gathering = ({ view }) => html`
  <h1 class="unseen">${t("now_lobby")}</h1>
  <div class="columns gathering">
    <${File} title=${t("invite")}>
      ${codeHidden() ? html`<div class="veiled"><${Emblem} /><span class="stamp">${t("code_hidden")}</span></div>` : html`<${Invite} code=${view.code} />`}
    <//>
    <div class="stack">
      <${File} title=${t("players", { n: view.players.length })}>
        <${People} view=${view} seats=${view.players.map(({ id }) => id)} />
        <p class="hint">${view.host ? t("waiting_to_deal", { name: nameOf(view, view.host) }) : t("first_is_host")}</p>
      <//>
      <${File} title=${t("the_match")}><${Settings} view=${view} /><//>
    </div>
  </div>`;

/** @param {ViewProps} props */
function Table({ view }) {
  const voting = view.phase === "accusation" || view.phase === "final_vote";
  const written = view.settings.mode === "written" && view.phase !== "cards";
  const rollCall = (/** @type {string} */ done, /** @type {string} */ pending) =>
    html`<${RollCall} view=${view} done=${t(done)} pending=${t(pending)} />`;
  const stage = view.countdown
    ? html`<${Halt} view=${view} countdown />`
    : html`
      <div class="table-clock"><${Clock} reading=${view.clock} /></div>
      ${view.phase === "cards" ? html`<h1 class="headline">${t("look_at_cards")}</h1>` : html`<${TurnBanner} view=${view} />`}`;
  return html`
    <div class="columns ${written ? "written" : ""}">
      <div class="stack">
        ${stage}
        ${written && html`<${Conversation} view=${view} />`}
        ${!written && view.phase === "questions" && (view.failed_votes.length ? html`<${FailedVote} view=${view} />` : html`<${People} view=${view} seats=${view.round?.seats} />`)}
        ${view.phase === "cards" && rollCall("has_seen", "is_reading")}
      </div>
      ${
        voting
          ? html`<${File} title=${t("the_table")} class="voting">${rollCall("has_voted", "not_voted")}<//>`
          : html`<${File} title=${t("locations")}><${Places} view=${view} /><//>`
      }
    </div>`;
}
