// The pages that lead to the one on show. A reload or a new phase closes the sheet; it opens again where it was.

import { recall, remember } from "../../core/device.js";
import { update } from "../../core/state.js";
import { keptPack } from "./library.js";

const NOTE = "packs.trail.1";

/** @type {PackPage[]} */
let trail = recall(NOTE, []);
/** @type {PackPage} */
const first = { name: "choose" };

/** A pack may have been deleted in another tab. */
export const currentPage = () => trail.filter((page) => !page.kept || keptPack(page.kept)).pop() ?? first;

/** @param {PackPage[]} pages */
export function setTrail(pages) {
  trail = pages;
  // A page that holds a whole pack is left out: it would take the room that kept packs need.
  remember(
    NOTE,
    pages.filter((page) => !page.reading),
  );
  update();
}

/** @param {PackPage} page */
export function openPage(page) {
  currentPage().scroll = document.querySelector("dialog[open]")?.scrollTop;
  setTrail([...trail, page]);
}

/** @param {string} kept */
export const openEditor = (kept) => setTrail([{ name: "shelf" }, { name: "editor", kept }]);

/** @param {PackPage} page It may have been left already, while the server was answering. */
export const leavePage = (page) => trail.includes(page) && setTrail(trail.slice(0, trail.indexOf(page)));

/** @type {(page: PackPage, change: Partial<PackPage>) => void} */
export function jot(page, change) {
  Object.assign(page, change);
  setTrail(trail);
}

/** Closing on purpose starts afresh, unless that would lose something typed: the tap may have been a slip. */
export function closeTrail() {
  Object.assign(first, { search: "", scroll: 0 });
  if (!trail.some((page) => page.typed)) setTrail([]);
}
