// From the first question to the podium, for a device that holds a seat.

import { html } from "../vendor/preact.js";
import { Accusation } from "./accusation.js";
import { FinalVote } from "./final-vote.js";
import { Guess } from "./guess.js";
import { Outcome } from "./result.js";
import { Round } from "./round.js";

/** @type {Partial<Record<Phase, (props: ViewProps) => Markup>>} */
const SCREENS = {
  questions: Round,
  accusation: Accusation,
  guess: Guess,
  final_vote: FinalVote,
  result: Outcome,
  over: Outcome,
};

/** @param {ViewProps} props */
export function Play({ view }) {
  return html`<${SCREENS[view.phase]} view=${view} />`;
}
