// Screens that load when they are first needed, to keep the way to the first card short.

import { html, useEffect } from "../vendor/preact.js";
import { base, state, update } from "./state.js";
import { loadWords, t } from "./words.js";

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} name */
export function loadStyles(name) {
  const href = new URL(`../styles/${name}.css`, import.meta.url).href;
  const loading =
    styles.get(name) ??
    new Promise((onload, onerror) => {
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
      );
    });
  styles.set(name, loading);
  return loading;
}

/** A browser remembers a failed import until the page reloads; a reload costs a player nothing. */
function reloadWhenReachable() {
  const retry = () => setTimeout(reloadWhenReachable, 2000);
  fetch(base).then((answer) => (answer.ok ? location.reload() : retry()), retry);
}

/**
 * A component whose code, and the texts and styles of the named bundles, load on first use.
 * @param {() => Promise<(props: any) => Markup>} load
 * @param {{words?: string[], styles?: string[]}} [needs]
 */
export function lazy(load, { words = [], styles = [] } = {}) {
  /** @type {((props: any) => Markup) | undefined} */
  let Loaded;
  let started = false;
  const preload = () => {
    if (started) return;
    started = true;
    Promise.all([load(), ...words.map((each) => loadWords(each)), ...styles.map(loadStyles)]).then(
      ([component]) => {
        Loaded = component;
        update();
      },
      () => void setTimeout(reloadWhenReachable, 2000),
    );
  };
  /** @param {object} props */
  const Lazy = (props) => {
    useEffect(preload, []);
    if (Loaded) return html`<${Loaded} ...${props} />`;
    return state.connection === "offline" ? html`<p class="waiting">${t("reconnecting")}</p>` : null;
  };
  return Object.assign(Lazy, { preload });
}
