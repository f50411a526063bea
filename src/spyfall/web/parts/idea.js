// An idea for a question, on request.

import { ask, sentenceOf } from "../core/api.js";
import { toast } from "../core/state.js";
import { language, t } from "../core/words.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { Sheet } from "./controls.js";

/** @type {Record<string, string[]>} The ideas not yet shown, by language. */
const unused = {};

async function drawIdea() {
  if (!unused[language]?.length) unused[language] = await ask(`ideas?lang=${language}`);
  const ideas = unused[language];
  return ideas.splice(Math.floor(Math.random() * ideas.length), 1)[0];
}

/** @param {{onClose: () => void, onUse?: (idea: string) => void}} props */
export function Idea({ onClose, onUse }) {
  const [idea, setIdea] = useState("");
  const another = () => void drawIdea().then(setIdea, (error) => toast(sentenceOf(error)));
  useEffect(another, []);
  return html`
    <${Sheet} title=${t("idea_title")} onClose=${onClose}>
      <p class="idea" aria-live="polite">${idea}</p>
      <div class="actions">
        <button type="button" onClick=${another}>${t("another_idea")}</button>
        ${onUse && html`<button type="button" class="primary" onClick=${() => onUse(idea)}>${t("use_idea")}</button>`}
      </div>
    <//>`;
}
