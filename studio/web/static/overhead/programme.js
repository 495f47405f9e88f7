// What an episode lays over the game: full-frame cards, the holding picture, a name plate, the shot clock
// and the show's logo. Each is drawn only when it changes, so that nothing else can restart its motion.

import { minutes, secondsLeft, ticks } from "../countdown.js";
import { el, refill } from "../dom.js";
import { language, say } from "../page.js";
import { drawCard } from "./cards/cards.js";
import { fitWords } from "./fitting.js";

/**
 * @typedef {{ en: string, ja: string }} Text
 * @typedef {{ logo: string | null, colours: Record<string, string | null>, pictures: Record<string, string> }} Look
 * @typedef {{ name: Text, caption: Text, key: string, picture: string | null }} Plate
 * @typedef {object} Programme
 * @property {boolean} board
 * @property {Parameters<typeof drawCard>[0] | null} card
 * @property {boolean} replay
 * @property {Look} look
 * @property {unknown} [showing]
 * @property {Plate | null} [plate]
 * @property {boolean} [clocked]
 * @property {import("../countdown.js").Countdown | null} [clock]
 * @property {boolean} [preview]
 */

export const DISSOLVE_MS = 600;
const SLIDE_MS = 400;
const LAST_SECONDS = 10;
const REPLAY = { en: "REPLAY", ja: "リプレイ" };
const PREVIEW = { en: "PREVIEW · NOT ON AIR", ja: "プレビュー・放送前" };

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Map<string, string>} */
const drawnFrom = new Map();

/** @param {string} id @param {unknown} source @param {(place: HTMLElement) => void} draw */
function whenChanged(id, source, draw) {
  const key = JSON.stringify([source, language()]);
  if (drawnFrom.get(id) === key) return;
  drawnFrom.set(id, key);
  draw(part(id));
  fitWords(part(id));
}

/** @param {string} name @param {string} kind */
const picture = (name, kind) => el("img", { class: kind, src: `/pictures/${name}`, alt: "" });

/** @param {Element} node @param {Keyframe[]} frames @param {number} duration */
function seeOff(node, frames, duration) {
  node.animate(frames, { duration, easing: "ease-in", fill: "forwards" }).onfinish = () => node.remove();
}

/** The old card stays whole beneath a new one, or the board would show through between them.
 * @param {HTMLElement} place @param {HTMLElement | null} fresh @param {boolean} moving */
function dissolve(place, fresh, moving) {
  if (!moving) return refill(place, fresh);
  for (const old of place.children) seeOff(old, [{ opacity: fresh ? 1 : 0 }], DISSOLVE_MS);
  if (!fresh) return;
  place.append(fresh);
  fresh.animate({ opacity: [0, 1] }, DISSOLVE_MS);
}

/** @param {HTMLElement} place @param {HTMLElement | null} fresh @param {boolean} moving */
function slide(place, fresh, moving) {
  if (!moving) return refill(place, fresh);
  const [off, on] = [{ opacity: 0, transform: "translateX(-120px)" }, { opacity: 1, transform: "none" }];
  const delay = place.children.length ? SLIDE_MS : 0;
  for (const old of place.children) seeOff(old, [off], SLIDE_MS);
  if (!fresh) return;
  place.append(fresh);
  fresh.animate([off, on], { duration: SLIDE_MS, delay, easing: "ease-out", fill: "backwards" });
}

/** @param {string} title @param {Look} look */
const holding = (title, { logo }) =>
  el("div", { class: "holding" }, logo && picture(logo, "logo"), el("h1", { class: "fitted" }, say(title)));

/** @param {Plate} plate @param {boolean} overBoard */
function namePlate({ key, name, caption, picture: face }, overBoard) {
  const words = el("div", {},
    el("h2", { class: "fitted" }, say(name)),
    say(caption) && el("p", { class: "fitted" }, say(caption)));
  const kind = `name-plate ${overBoard ? "in-game" : ""}`;
  return el("section", { class: kind, "data-plate": key }, face && picture(face, "face"), words);
}

/** @param {import("../countdown.js").Countdown} clock */
function shotClock(clock) {
  return ticks(el("div", { class: "shot-clock", "data-shot-clock": true }), (face, now) => {
    const left = Math.max(0, secondsLeft(clock, now));
    face.textContent = minutes(left);
    face.classList.toggle("short", left <= LAST_SECONDS);
  });
}

/** @param {Look} look */
function wear({ colours }) {
  for (const [name, colour] of Object.entries(colours)) part("stage").style.setProperty(`--show-${name}`, colour);
}

/**
 * @param {Programme} programme
 * @param {{ game: string, title: string, moving: boolean }} show `moving` is false on a reload.
 */
export function drawProgramme(programme, { game, title, moving }) {
  const { board, card, replay, look, showing, plate, clocked, clock, preview } = programme;
  const stage = part("stage");
  wear(look);
  stage.dataset.graphic = card ? "card" : replay ? "replay" : board ? "board" : "holding";
  for (const [name, on] of Object.entries({ boardless: !board, clocked, branded: look.logo, moving })) {
    stage.classList.toggle(name, Boolean(on));
  }
  whenChanged("cards", card ? [card, showing, game, title, look] : board || [title, look], (place) => {
    const full = card ? drawCard(card, { game, title, look, moving }) : !board && holding(title, look);
    dissolve(place, full ? el("div", { class: "layer" }, full) : null, moving);
  });
  const overBoard = board && !card;
  whenChanged("plates", plate && [plate, overBoard], (place) => slide(place, plate ? namePlate(plate, overBoard) : null, moving));
  whenChanged("clock", clock, (place) => refill(place, clock && shotClock(clock)));
  whenChanged("badges", [look.logo, replay], (place) =>
    refill(place, look.logo && picture(look.logo, "bug"), replay && el("p", { class: "replay-badge" }, say(REPLAY))));
  whenChanged("preview", preview, (place) => refill(place, preview && el("p", {}, say(PREVIEW))));
}
