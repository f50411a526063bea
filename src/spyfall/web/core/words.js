// The texts, in bundles that load with the screens that need them.

import { recall, remember } from "./device.js";
import { update } from "./state.js";

const wished = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === "es" || tag === "en");
/** @type {string} */
export let language = recall("language", wished ?? "es");

/** @type {Record<string, Record<string, string>>} */
const texts = { es: {}, en: {} };
/** @type {Set<string>} */
const bundles = new Set();

/**
 * @param {string} bundle
 * @param {string} [tongue]
 */
export async function loadWords(bundle, tongue = language) {
  bundles.add(bundle);
  Object.assign(texts[tongue], (await import(`../lang/${tongue}/${bundle}.js`)).default);
}

/** @param {string} tongue */
export async function setLanguage(tongue) {
  await Promise.all([...bundles].map((bundle) => loadWords(bundle, tongue)));
  language = tongue;
  remember("language", tongue);
  update();
}

/**
 * A text with its `{blanks}` filled in. When `n` is 1, a `key_one` takes the place of `key`.
 * @param {string} key
 * @param {Record<string, string | number>} [blanks]
 */
export function t(key, blanks = {}) {
  const known = texts[language];
  const text = (blanks.n === 1 && known[`${key}_one`]) || known[key];
  if (!text) console.error(`No ${language} text for ${key}`);
  return (text ?? "").replace(/\{(\w+)\}/g, (_, blank) => String(blanks[blank]));
}

/** @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(language).format(items);

/** @param {Said} said */
export const inMyLanguage = (said) => (language === "en" && said.text_en) || said.text;
