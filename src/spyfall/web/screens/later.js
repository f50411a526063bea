// Every screen that some player can do without on their way to the first card.

import { lazy } from "../core/lazy.js";

const play = { words: ["play"], styles: ["play"] };
const extras = { words: ["extras"], styles: ["play"] };
const passing = { words: ["passing"] };
const both = { words: ["play", "extras"], styles: ["play"] };

export const Home = lazy(async () => (await import("./home.js")).Home);
export const Join = lazy(async () => (await import("./join.js")).Join);
export const Play = lazy(async () => (await import("./play.js")).Play, play);
export const Menu = lazy(async () => (await import("./menu.js")).Menu, extras);
export const Options = lazy(async () => (await import("./options.js")).Options, extras);
export const Packs = lazy(async () => (await import("./packs/index.js")).Packs, {
  words: ["packs"],
  styles: ["play", "packs"],
});
export const AddSeat = lazy(async () => (await import("./seats.js")).AddSeat, extras);
export const MoveSeat = lazy(async () => (await import("./seats.js")).MoveSeat, extras);
export const OnePhone = lazy(async () => (await import("./one-phone.js")).OnePhone, passing);
export const Handoff = lazy(async () => (await import("./handoff.js")).Handoff, passing);
export const Help = lazy(async () => (await import("./help.js")).Help, { words: ["help"], styles: ["play"] });
export const Board = lazy(async () => (await import("./board.js")).Board, {
  ...both,
  styles: ["play", "board"],
});
export const BotNote = lazy(async () => (await import("./bots/note.js")).BotNote, {
  words: ["bots"],
  styles: ["bots"],
});
export const Conversation = lazy(async () => (await import("./conversation.js")).Conversation, play);
export const HandsOnAccusation = lazy(async () => (await import("./hands.js")).HandsOnAccusation, both);
export const HandsAtTime = lazy(async () => (await import("./hands.js")).HandsAtTime, both);
