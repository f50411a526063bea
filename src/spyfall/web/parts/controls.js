// The small pieces that every screen is made of.

import { matchHistory } from "../core/back.js";
import { connect } from "../core/link.js";
import { state, toast } from "../core/state.js";
import { language, setLanguage, t } from "../core/words.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";

const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5 9-11",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  pause: "M9 6v12M15 6v12",
  play: "M8 5l11 7-11 7z",
  arrow: "M4 12h15M13 6l6 6-6 6",
  phone: "M7 3h10v18H7zM11 17.5h2",
  tv: "M3 5h18v12H3zM8 21h8",
  bot: "M5 9h14v11H5zM12 9V4M9 14v1M15 14v1",
  eye: "M2 12q10-14 20 0-10 14-20 0zM12 11.5v1",
  offline: "M3 9q9-7 18 0M7 14q5-4 10 0M12 19v.1M4 3l16 18",
  online: "M3 9q9-7 18 0M7 14q5-4 10 0M12 19v.1",
};

/** @param {{name: keyof typeof ICONS}} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

export const Emblem = () => html`
  <svg class="emblem" viewBox="0 0 64 64" aria-hidden="true">
    <path d="M19 20l2.5-10q1-3.5 4.5-2.5 6 2.5 12 0 3.5-1 4.5 2.5L45 20q-13 3-26 0zM4 27q6-3 14-3.5 14 3.5 28 0Q54 24 60 27q-28 10-56 0zM15 35h34l-1.5 5q-1 4-6 4t-6.5-3l-1-3h-4l-1 3q-1.5 3-6.5 3t-6-4zM7 52l10-6 13 9-5 7H14zm50 0l-10-6-13 9 5 7h11z" />
  </svg>`;

/** @param {{icon: keyof typeof ICONS, label: string, onClick: () => void, disabled?: boolean}} props */
export const IconButton = ({ icon, label, ...rest }) =>
  html`<button type="button" class="icon-button" aria-label=${label} ...${rest}><${Icon} name=${icon} /></button>`;

/** @param {{title: string, children: Markup, class?: string}} props A sheet of paper with a folder's tab. */
export const File = ({ title, children, class: kind = "" }) =>
  html`<section class="file ${kind}"><h2>${title}</h2><div class="paper">${children}</div></section>`;

/** @param {{label: string, value: string, onValue: (value: string) => void}} props */
export const Field = ({ label, onValue, ...input }) => html`
  <label class="field">
    <span>${label}</span>
    <input autocomplete="off" enterkeyhint="go" ...${input}
      onInput=${(/** @type {{target: HTMLInputElement}} */ event) => onValue(event.target.value)} />
  </label>`;

/** @param {{onSubmit: () => void, children: Markup, class?: string}} props */
export function Form({ onSubmit, children, class: kind = "stack" }) {
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return html`<form class=${kind} novalidate onSubmit=${submit}>${children}</form>`;
}

/** @param {{text: string}} props */
export const Problem = ({ text }) => (text ? html`<p class="problem" role="alert">${text}</p>` : null);

export const Toast = () =>
  html`<div class="toast" role="alert">${state.toast && html`<p>${state.toast}</p>`}</div>`;

/**
 * One choice out of a few, side by side.
 * @param {{label: string, value: string, options: Record<string, string>, onValue: (value: string) => void}} props
 */
export const Segments = ({ label, value, options, onValue }) => html`
  <div class="segments" role="group" aria-label=${label}>
    ${Object.entries(options).map(
      ([option, text]) =>
        html`<button type="button" aria-pressed=${option === value} onClick=${() => onValue(option)}>${text}</button>`,
    )}
  </div>`;

export function LanguageSwitch() {
  // The socket is opened again because its refusals come in the language it was greeted in.
  const choose = (/** @type {string} */ tongue) =>
    setLanguage(tongue).then(connect, () => toast(t("no_answer")));
  const options = { es: "Español", en: "English" };
  return html`<${Segments} label=${t("language")} value=${language} options=${options} onValue=${choose} />`;
}

/** @param {{title: string, onClose: () => void, children: Markup}} props A dialog that rises from the bottom. */
export function Sheet({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    matchHistory();
    return () => {
      // Once the screen is drawn: another sheet may be taking this one's place.
      queueMicrotask(matchHistory);
      setTimeout(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
    };
  }, []);
  const closeIfOutside = (/** @type {Event} */ event) => event.target === dialog.current && onClose();
  return html`
    <dialog ref=${dialog} aria-label=${title} onClose=${onClose} onClick=${closeIfOutside}>
      <div class="sheet stack">
        <div class="spread"><h2>${title}</h2><${IconButton} icon="close" label=${t("close")} onClick=${onClose} /></div>
        ${children}
      </div>
      <${Toast} />
    </dialog>`;
}
