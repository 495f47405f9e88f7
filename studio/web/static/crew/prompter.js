// The host's prompter in an episode: the script to scroll through, with the game's notes a tap away.
// The script's element outlives each state, so that nothing the show does can move the host's place.

import { el, refill } from "../dom.js";
import { language, say } from "../page.js";
import { BREAK_CALLED, shotClock, timeLeft } from "./clocks.js";
import { notice } from "./parts.js";

/**
 * @typedef {import("./clocks.js").Text} Text
 * @typedef {import("./clocks.js").Countdown} Countdown
 * @typedef {{ id: string, title: Text, script: Text, take: number, game: boolean, planned: number }} Segment
 * @typedef {object} Prompter
 * @property {Segment | null} on_air
 * @property {Segment | null} next
 * @property {Countdown} clock
 * @property {"break" | "recap" | null} interlude
 * @property {boolean} break_called
 * @property {boolean} ended
 * @property {boolean} game_begun
 * @property {Text[]} story
 * @typedef {object} State
 * @property {Prompter} prompter
 * @property {Text | null} hold
 * @property {Countdown | null} shot_clock
 * @property {{ stage: Text, standings: Text[] }} briefing
 */

const WORDS = {
  before: { en: "Before the programme", ja: "番組開始前" },
  ended: { en: "The programme is over.", ja: "番組は終了しました。" },
  next: { en: "Next: {title}", ja: "次：{title}" },
  last: { en: "This is the last segment.", ja: "最後のセグメントです。" },
  story: { en: "The story so far", ja: "ここまでの戦い" },
  noScript: { en: "This segment has no script.", ja: "このセグメントに台本はありません。" },
  script: { en: "Script", ja: "台本" },
  game: { en: "Game", ja: "ゲーム" },
  smaller: { en: "Smaller", ja: "文字を小さく" },
  larger: { en: "Larger", ja: "文字を大きく" },
  mirror: { en: "Mirror", ja: "反転" },
};
const SIZES = [24, 30, 38, 48, 60, 76, 96]; // Pixels.
const PHONE_WIDTH = 600;

const asked = new URLSearchParams(location.search);
const usualSize = innerWidth < PHONE_WIDTH ? 30 : 48;
let size = SIZES.find((each) => String(each) === asked.get("size")) ?? usualSize;
let mirrored = asked.has("mirror");
let reading = true; // The script is up, and not the game's notes.
let [stage, take, words] = ["", "", ""]; // What was drawn last.
const START = { paragraph: -1, share: 0 };
let place = START; // The paragraph at the top of the pane, and how much of it has gone by.
/** @type {State} */
let latest;

const [header, controls] = [el("header", {}), el("nav", {})];
const [script, notes] = [el("div", { class: "pane copy" }), el("div", { class: "pane notes" })];
const glass = el("div", { class: "glass" }, header, script, notes);

/** @param {Text} text */
const paragraphs = (text) => say(text).split("\n").filter((/** @type {string} */ line) => line.trim()).map((/** @type {string} */ line) => el("p", {}, line));

/** A hidden element forgets how far it was scrolled, and new words or a new size move its lines.
 * @param {() => void} change */
function keepingThePlace(change) {
  if (script.clientHeight) {
    const starts = [...script.querySelectorAll("p")].filter((each) => each.offsetTop <= script.scrollTop);
    const top = starts.at(-1);
    place = top ? { paragraph: starts.length - 1, share: (script.scrollTop - top.offsetTop) / top.offsetHeight } : START;
  }
  change();
  const top = script.querySelectorAll("p")[place.paragraph];
  const wanted = top ? top.offsetTop + place.share * top.offsetHeight : 0;
  if (Math.abs(wanted - script.scrollTop) >= 1) script.scrollTop = wanted; // Setting it stops a swipe.
}

/** @param {() => void} change */
function adjust(change) {
  keepingThePlace(() => {
    change();
    drawControls();
  });
  const address = new URL(location.href); // A reload keeps the choices.
  address.searchParams.set("size", String(size));
  if (mirrored) address.searchParams.set("mirror", "");
  else address.searchParams.delete("mirror");
  history.replaceState(null, "", address);
}

/** @param {number} steps */
const resize = (steps) => adjust(() => (size = SIZES[SIZES.indexOf(size) + steps] ?? size));
const mirror = () => adjust(() => (mirrored = !mirrored));
const turnOver = () => adjust(() => (reading = !reading || !latest.prompter.game_begun));

function drawControls() {
  glass.classList.toggle("mirrored", mirrored);
  glass.style.setProperty("--size", `${size}px`);
  [script.hidden, notes.hidden] = [!reading, reading];
  refill(controls,
    latest.prompter.game_begun && el("button", { class: "turn-over", onclick: turnOver }, say(reading ? WORDS.game : WORDS.script)),
    el("button", { class: "smaller", "aria-label": say(WORDS.smaller), disabled: size === SIZES[0], onclick: () => resize(-1) }, "A−"),
    el("button", { class: "larger", "aria-label": say(WORDS.larger), disabled: size === SIZES.at(-1), onclick: () => resize(1) }, "A+"),
    el("button", { class: "mirror", "aria-pressed": String(mirrored), onclick: mirror }, say(WORDS.mirror)));
}

/** @param {State} state */
function drawHeader({ prompter, hold, shot_clock: shot }) {
  const { on_air: onAir, next, ended } = prompter;
  const title = onAir?.title ?? (ended ? WORDS.ended : WORDS.before);
  const toCome = next ? say(WORDS.next, { title: next.title }) : onAir && say(WORDS.last);
  refill(header,
    el("div", { class: "segment" }, el("h2", {}, say(title)), el("p", {}, toCome)),
    shotClock(shot),
    onAir && onAir.planned > 0 && timeLeft(prompter.clock),
    hold ? notice("warning", hold) : prompter.break_called && notice("warning", BREAK_CALLED));
}

/** The next segment's script follows, so that the host can read on into it. @param {Prompter} prompter */
function drawScript({ on_air: onAir, next }) {
  const key = JSON.stringify([onAir?.script, next?.title, next?.script, language()]);
  if (key === words) return;
  words = key;
  refill(script,
    onAir && (say(onAir.script) ? paragraphs(onAir.script) : el("p", { class: "aside" }, say(WORDS.noScript))),
    next && el("section", { class: onAir && "later" },
      el("p", { class: "aside" }, say(WORDS.next, { title: next.title })), paragraphs(next.script)));
}

/** @param {State} state */
const storySoFar = ({ prompter, briefing }) =>
  el("div", { class: "copy story" },
    el("p", { class: "aside" }, say(WORDS.story)),
    [briefing.stage, ...briefing.standings, ...prompter.story].map(paragraphs));

/** @param {KeyboardEvent} event */
function obey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const pane = reading ? script : notes;
  const [line, page] = [size * 1.4, pane.clientHeight * 0.7];
  /** @type {Record<string, number>} */
  const scrolls = { ArrowDown: line, ArrowUp: -line, PageDown: page, " ": page, PageUp: -page, Home: -pane.scrollHeight, End: pane.scrollHeight };
  /** @type {Record<string, () => void>} */
  const commands = { "+": () => resize(1), "=": () => resize(1), "-": () => resize(-1), m: mirror, s: turnOver };
  const command = commands[event.key.toLowerCase()];
  if (event.key in scrolls) pane.scrollBy(0, scrolls[event.key]);
  else if (command) command();
  else return;
  event.preventDefault();
}

/** @param {HTMLElement} main @param {State} state @param {unknown[]} game The game's notes. */
export function drawPrompter(main, state, game) {
  const { on_air: onAir, interlude, game_begun: begun } = state.prompter;
  latest = state;
  if (!glass.isConnected) {
    document.body.classList.add("prompter");
    refill(main, glass, controls);
    addEventListener("keydown", obey);
  }
  const [takeNow, recalling] = [`${onAir?.id} ${onAir?.take}`, Boolean(interlude && begun)];
  keepingThePlace(() => {
    if (takeNow !== take) place = START;
    if (`${takeNow} ${recalling}` !== stage) reading = !(onAir?.game || recalling);
    [take, stage] = [takeNow, `${takeNow} ${recalling}`];
    drawHeader(state);
    drawScript(state.prompter);
    refill(notes, recalling ? storySoFar(state) : game);
    drawControls();
  });
}
