// Small questions that many screens ask of the view.

import { state } from "./state.js";
import { language, listOf, t } from "./words.js";

/** @type {(view: View, seat: Seat | null | undefined) => string} */
export const nameOf = (view, seat) =>
  view.players.find((player) => player.id === seat)?.name ?? view.departed[seat ?? ""] ?? t("someone");

/** @type {(view: View, seats: Seat[]) => string} */
export const namesOf = (view, seats) => listOf(seats.map((seat) => nameOf(view, seat)));

/** @type {(view: View, seats: Seat[]) => Seat[]} */
export const mine = (view, seats) => seats.filter((seat) => view.you.includes(seat));

/** @param {View} view */
export const isHost = (view) => view.you.includes(view.host ?? "");

/** @param {View} view In a round only dealt seats count: seating a latecomer takes nobody's card away. */
export const isShared = (view) => (inRound(view) ? Object.keys(view.cards) : view.you).length > 1;

/** @param {View} view This device holds every seat. */
export const isOnePhone = (view) => isShared(view) && view.you.length === view.players.length;

/** @param {View} view */
export const inRound = (view) => view.round !== null && view.result === null;

/** The public list, or nothing while the one that this round was dealt from is still on its way. */
export const places = () =>
  state.places && state.places.edition === state.view?.deck.in_play ? state.places.list : [];

/** @param {string | null} id */
export const placeOf = (id) => places().find((place) => place.id === id);

/** @param {Card} card */
export const roleOf = (card) => (language === "en" && card.role_en) || card.role;

/** @param {number} seconds */
export const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
