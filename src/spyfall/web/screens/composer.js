// Writing a question or an answer. The box is always there, so a draft can be started before its turn.

import { waitingFor } from "../core/cues.js";
import { send } from "../core/link.js";
import { useNote } from "../core/notes.js";
import { nameOf } from "../core/table.js";
import { t } from "../core/words.js";
import { Form } from "../parts/controls.js";
import { Idea } from "../parts/idea.js";
import { html, useRef, useState } from "../vendor/preact.js";

/** @param {ViewProps} props */
export function Composer({ view }) {
  const [draft, setDraft] = useNote(view, "draft", "");
  const [picked, setPicked] = useState("");
  const [browsing, setBrowsing] = useState(false);
  const latest = useRef(draft);
  latest.current = draft;
  const { turn } = view;
  if (!turn) return null;
  const seat = waitingFor(turn);
  const myTurn = view.you.includes(seat) && view.clock?.running;
  const answering = myTurn && turn.target !== null;
  const asking = myTurn && !answering;
  const target = turn.may_ask.length === 1 ? turn.may_ask[0] : turn.may_ask.find((each) => each === picked);

  const submit = async () => {
    if (!answering && !(asking && target)) return;
    const sent = await send(answering ? "answer" : "ask", {
      seat,
      text: draft,
      ...(asking ? { target } : {}),
    });
    if (!sent) return;
    setPicked("");
    // Whatever was typed while this was on its way is kept.
    if (latest.current.startsWith(draft)) setDraft(latest.current.slice(draft.length));
  };
  const useIdea = (/** @type {string} */ idea) => {
    setDraft(idea);
    setBrowsing(false);
  };
  const label = t(answering ? "write_answer" : asking ? "write_question" : "write_draft");
  return html`
    <${Form} class="composer" onSubmit=${submit}>
      <div class="targets" role="group" aria-label=${t("ask_whom_title")}>
        ${view.round?.seats
          .filter((other) => view.you.length > 1 || other !== view.you[0])
          .map(
            (other) => html`
            <button type="button" key=${other} aria-pressed=${!!asking && other === target} disabled=${!asking || !turn.may_ask.includes(other)} onClick=${() => setPicked(other)}>
              <bdi>${nameOf(view, other)}</bdi>
            </button>`,
          )}
      </div>
      <input aria-label=${label} placeholder=${label} value=${draft} autocomplete="off" enterkeyhint="send"
        onInput=${(/** @type {{target: HTMLInputElement}} */ event) => setDraft(event.target.value)} />
      <div class="actions">
        <button type="button" disabled=${answering} onClick=${() => setBrowsing(true)}>${t("idea")}</button>
        <button class="primary" disabled=${!answering && !(asking && target)}>${t(answering ? "send_answer" : asking && !target ? "pick_someone" : "send_question")}</button>
      </div>
    <//>
    ${browsing && html`<${Idea} onClose=${() => setBrowsing(false)} onUse=${useIdea} />`}`;
}
