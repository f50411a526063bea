// Starts the app, and keeps it in step with the address bar.

import "./core/sound.js";
import { connect, forgetTaps } from "./core/link.js";
import { hooks, state, update } from "./core/state.js";
import { language, loadWords } from "./core/words.js";
import { Toast } from "./parts/controls.js";
import { Home } from "./screens/later.js";
import { Room } from "./screens/room.js";
import { html, render } from "./vendor/preact.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

function draw() {
  document.documentElement.lang = language;
  document.documentElement.dataset.role = state.role;
  render(html`<div class="page"><${state.code ? Room : Home} key=${state.code} /><${Toast} /></div>`, root);
}

function route() {
  // A TV that hides its code takes it out of the address bar too, and keeps it in the history entry.
  const code = (history.state?.code ?? location.pathname.split("/").pop() ?? "").toUpperCase();
  const wishes = new URLSearchParams(location.search);
  const role = !code ? "play" : wishes.has("tv") ? "tv" : wishes.has("watch") ? "watch" : "play";
  if (code === state.code && (role === "tv") === (state.role === "tv")) return update({ role });
  forgetTaps();
  update({ code, role, view: null, places: null, connection: "connecting", trouble: "", problem: "" });
  scrollTo(0, 0);
  connect();
}

loadWords("start").then(() => {
  Object.assign(hooks, { draw, route });
  addEventListener("popstate", route);
  route();
});
