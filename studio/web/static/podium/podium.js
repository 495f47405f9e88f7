// A guest's page. It keeps the unfinished work, sends it with each tap, and draws the screen that comes back.

import { el, refill } from "../dom.js";
import { say, startPage } from "../page.js";
import { asides, shotClock } from "./asides.js";
import * as mogimogi from "./mogimogi.js";
import { footer, naming, panel } from "./panel.js";
import * as seifukuou from "./seifukuou.js";
import { COUNTED_ONCE, LOOK_FIRST, NOT_GIVEN, TAP_CUT_OFF, fingerLifted, isDouble, isOn, orderIn } from "./taps.js";

const GAMES = { mogimogi, seifukuou };
const NO_ART = { scene: () => null, picture: () => null };
const BREAK = { en: "Break", ja: "休憩中" };

const main = document.querySelector("main");
let game, state, offer, remark, giving;
let refusal; // Unlike a remark, it stays until the guest's next tap, whatever the show does.
let cutOff; // What to say when the link is back.
let draft = JSON.parse(sessionStorage.getItem(location.pathname));
let queue = Promise.resolve();
let pending = 0;
let unanswered = 0; // Of the guest's own taps.

const ask = startPage((message) => {
  [game, state] = [GAMES[message.game] ?? NO_ART, message.state];
  main.dataset.game = message.game;
  if (state.break) show(null);
  else inTurn(() => (draft || cutOff ? look() : fingerLifted().then(() => show(state))));
});

main.addEventListener("click", (event) => {
  const tap = event.target.closest("[data-tap]")?.dataset.tap;
  if (isDouble(event, unanswered > 0 || giving)) {
    if (tap && event.detail < 2) refusal = COUNTED_ONCE; // It was slow enough to have been meant.
  } else if (tap) touch(tap);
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

function touch(tap) {
  refusal = null;
  unanswered++;
  inTurn(() => look(tap).finally(() => unanswered--));
}

async function look(tap) {
  const { error, answer } = await ask({ ask: "look", draft, tap });
  await fingerLifted();
  if (error && document.body.dataset.link !== "live") {
    if (!tap) return;
    refusal = error;
    cutOff ??= TAP_CUT_OFF;
    return show(offer);
  }
  if (error) {
    keep(null); // The show cannot read it, and never will.
    refusal = error;
    return show(state);
  }
  if (answer.break) return;
  if (tap || answer.prompt !== offer?.prompt) remark = answer.remark;
  if (cutOff) refusal = cutOff === NOT_GIVEN && !answer.screen.panel.confirm ? null : cutOff;
  cutOff = null;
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
    refusal = LOOK_FIRST;
    return show(offer);
  }
  const { error } = await ask({ ask: "give", prompt: offer.prompt, command: offer.screen.panel.confirm.command });
  [remark, refusal] = [null, error];
  if (!error) keep(null);
  else if (document.body.dataset.link !== "live") cutOff = NOT_GIVEN;
  await look();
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
    el("header", {}, naming("b", state.name, "name"), status.map((line) => el("span", {}, say(line)))),
    offer.clock && shotClock(offer.clock),
    el("section", { class: "scene" }, game.scene(scene)),
    column,
    asides(offer, refusal ?? remark),
    footer(offer),
  );
  column.scrollTop = scrolled;
}
