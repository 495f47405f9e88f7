// A guest's page. It keeps the unfinished work, sends it with each tap, and draws the screen that comes back.

import { el, refill } from "../dom.js";
import { say, startPage } from "../page.js";
import { asides, shotClock } from "./asides.js";
import * as mogimogi from "./mogimogi.js";
import { footer, panel } from "./panel.js";
import * as seifukuou from "./seifukuou.js";
import { LOOK_FIRST, NOT_GIVEN, isDouble, isOn, orderIn } from "./taps.js";

const GAMES = { mogimogi, seifukuou };
const NO_ART = { scene: () => null, picture: () => null };
const BREAK = { en: "Break", ja: "休憩中" };

const main = document.querySelector("main");
let game, state, offer, remark, giving, cutOff;
let draft = JSON.parse(sessionStorage.getItem(location.pathname));
let queue = Promise.resolve();
let pending = 0;

const ask = startPage((message) => {
  [game, state] = [GAMES[message.game] ?? NO_ART, message.state];
  main.dataset.game = message.game;
  if (state.break) show(null);
  else inTurn(() => (draft ? look() : show(state)));
});

main.addEventListener("click", (event) => {
  const tap = event.target.closest("[data-tap]")?.dataset.tap;
  if (isDouble(event, pending > 0)) return;
  if (tap) inTurn(() => look(tap));
  else if (event.target.closest(".confirm") || (pending && isOn(event, main.querySelector(".confirm")))) confirm();
});

/** One request at a time, so that each tap starts from the draft that the last one left. */
function inTurn(job) {
  main.ariaBusy = ++pending > 0;
  queue = queue.then(job).catch(reportError).then(() => (main.ariaBusy = --pending > 0));
}

/** The tab's own storage lets the work outlast a reload. */
function keep(work) {
  draft = work;
  sessionStorage.setItem(location.pathname, JSON.stringify(work));
}

async function look(tap) {
  const { error, answer } = await ask({ ask: "look", draft, tap });
  if (error) {
    if (document.body.dataset.link !== "live") return;
    keep(null); // The show cannot read it, and never will.
    remark = error;
    return show(state);
  }
  if (answer.break) return;
  if (tap || answer.prompt !== offer?.prompt) remark = answer.remark;
  else if (cutOff) remark = NOT_GIVEN;
  cutOff = false;
  keep(answer.screen.draft);
  show(answer);
}

/** It gives only the command that was on show. If an earlier tap has changed that, it says so. */
function confirm() {
  if (giving) return;
  const seen = orderIn(offer);
  giving = true;
  inTurn(() => give(seen).finally(() => (giving = false)));
}

async function give(seen) {
  if (!seen || seen !== orderIn(offer)) {
    remark = LOOK_FIRST;
    return show(offer);
  }
  const { error } = await ask({ ask: "give", prompt: offer.prompt, command: offer.screen.panel.confirm.command });
  if (!error) keep(null);
  await look();
  remark = error;
  cutOff = Boolean(error) && document.body.dataset.link !== "live";
  show(offer);
}

function show(next) {
  offer = state.break ? null : next;
  if (!offer) return refill(main, el("h1", { class: "break" }, say(BREAK)));
  const { status, scene } = offer.screen;
  const scrolled = main.querySelector(".panel")?.scrollTop ?? 0;
  const column = panel(offer.screen.panel, (art) => game.picture(art, scene));
  refill(
    main,
    el("header", {}, el("b", { class: "name" }, say(state.name)), status.map((line) => el("span", {}, say(line)))),
    offer.clock && shotClock(offer.clock),
    el("section", { class: "scene" }, game.scene(scene)),
    column,
    asides(offer, remark),
    footer(offer),
  );
  column.scrollTop = scrolled;
}
