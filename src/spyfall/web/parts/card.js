// The secret card. The spy's has the same boxes, sizes and colours as any other: only the words differ.
// It carries no picture, because a neighbour could tell a beach from a circus by its colours.

import { placeOf, places, roleOf } from "../core/table.js";
import { t } from "../core/words.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";
import { Emblem } from "./controls.js";

const SHOWN_MS = 7000;
const HOLD_MS = 450;
const LONG_NAME = 26;

/** @param {{card: Card, slim?: boolean, faceUp?: boolean, onShow?: () => void, onHide?: () => void}} props */
export function SecretCard({ card, slim, faceUp = false, onShow, onHide }) {
  const [shown, setShown] = useState(faceUp);
  const pressed = useRef(0);
  const hide = () => {
    setShown(false);
    onHide?.();
  };
  const turn = () => {
    pressed.current = shown ? 0 : performance.now();
    if (shown) return hide();
    setShown(true);
    onShow?.();
  };
  const letGo = () => {
    if (shown && pressed.current && performance.now() - pressed.current > HOLD_MS) hide();
    pressed.current = 0;
  };
  // A scroll that happens to start on the card must not leave it face up.
  const cancel = () => shown && pressed.current && hide();
  // A keyboard or a screen reader clicks with no press before it.
  const touched = useRef(false);
  const press = () => {
    touched.current = true;
    turn();
  };
  const click = (/** @type {MouseEvent} */ event) => {
    if (!touched.current || event.detail === 0) turn();
    touched.current = false;
    pressed.current = 0;
  };

  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(hide, SHOWN_MS);
    document.addEventListener("visibilitychange", hide);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", hide);
    };
  }, [shown]);

  const role = roleOf(card);
  const [lead, title, label, detail] = card.spy
    ? [t("card_spy_lead"), t("card_spy"), t("card_mission"), t("card_spy_mission")]
    : [
        t("card_lead"),
        placeOf(card.location)?.name,
        t(role ? "card_role" : "card_mission"),
        role ?? t("card_no_role"),
      ];
  // The type size follows the whole public list, never this card's own words.
  const wordy = places().some((place) => place.name.length > LONG_NAME);
  const up = shown && places().length > 0;
  return html`
    <div class="card ${slim ? "slim" : ""} ${up ? "up" : ""} ${wordy ? "wordy" : ""}">
      <div class="card-back" aria-hidden="true">
        <${Emblem} /><span class="stamp">${t("top_secret")}</span><span class="card-hint">${t("card_hint")}</span>
      </div>
      <div class="card-face" aria-live="assertive" aria-atomic="true">
        ${up && html`<small>${lead}</small><strong>${title}</strong><small>${label}</small><p>${detail}</p>`}
      </div>
      <button type="button" aria-label=${t("my_card")} aria-pressed=${shown} onPointerDown=${press} onPointerUp=${letGo}
        onPointerCancel=${cancel} onClick=${click} onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()} />
    </div>`;
}
