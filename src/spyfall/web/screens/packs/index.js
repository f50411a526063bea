// The sheet about locations: for a guest, the list in play; for the host, every page about packs.

import { insist } from "../../core/api.js";
import { isHost, places } from "../../core/table.js";
import { t } from "../../core/words.js";
import { Sheet } from "../../parts/controls.js";
import { Places } from "../../parts/places.js";
import { html, useEffect, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { dropUnplayableSelection, refreshChoice } from "./choice.js";
import { Choose } from "./choose.js";
import { Delete, Editor } from "./editor.js";
import { Import, Preview } from "./import.js";
import { Glyph } from "./parts.js";
import { PlaceForm } from "./place.js";
import { Print } from "./print.js";
import { Offered, Shelf } from "./shelf.js";
import { closeTrail, currentPage, leavePage } from "./trail.js";

const PAGES = {
  choose: Choose,
  shelf: Shelf,
  offered: Offered,
  editor: Editor,
  delete: Delete,
  place: PlaceForm,
  import: Import,
  preview: Preview,
  print: Print,
};

/** @param {SheetProps} props */
export const Packs = (props) => html`<${isHost(props.view) ? HostPages : ListInPlay} ...${props} />`;

/** @param {SheetProps} props */
const ListInPlay = ({ view, onClose }) => html`
  <${Sheet} title=${t("pack_title_choose")} onClose=${onClose}>
    <p class="pack-intro" tabindex="0">${t("pack_list_intro", { n: places().length })}</p>
    <${Places} view=${view} />
  <//>`;

/** @param {SheetProps} props */
function HostPages({ view, onClose }) {
  const page = currentPage();
  const body = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => insist(refreshChoice), [view.deck.chosen]);
  useEffect(() => dropUnplayableSelection, []);
  // The button that turned the page is gone, so the focus needs somewhere to go.
  useLayoutEffect(() => {
    body.current?.focus({ preventScroll: true });
    body.current?.closest("dialog")?.scrollTo(0, page.scroll ?? 0);
  }, [page]);
  const close = () => {
    closeTrail();
    onClose();
  };
  const title = t(`pack_title_${page.name}`);
  return html`
    <${Sheet} title=${title} onClose=${close}>
      <div class="stack pack-page" key="${page.name} ${page.kept}" ref=${body} tabindex="-1" role="group" aria-label=${title}>
        ${page.name !== "choose" && html`<button type="button" class="quiet pack-back" onClick=${() => leavePage(page)}><${Glyph} name="back" />${t("pack_back")}</button>`}
        <${PAGES[page.name]} view=${view} page=${page} onClose=${close} />
      </div>
    <//>`;
}
