// The gallery's page: the timings, what GO will do, and the next beats with the places and people to frame.

import { el, refill } from "../dom.js";
import { say, startPage } from "../page.js";
import { BREAK_CALLED, shotClock } from "./clocks.js";
import { main, mapOf, notice, section } from "./parts.js";
import { dials, runningOrder } from "./timings.js";

/**
 * @typedef {import("./clocks.js").Text} Text
 * @typedef {{ places: string[], people: { who: Text, performer: string | null }[] }} Shot
 * @typedef {{ label: Text, line: Text, wait: "go" | "floor" | null, guest: Text | null, shot: Shot }} Beat
 * @typedef {object} State
 * @property {Text | null} hold
 * @property {boolean} break_called
 * @property {Text} go
 * @property {boolean} go_ready
 * @property {import("./timings.js").Timetable | null} timetable
 * @property {number | null} hard_out
 * @property {import("./clocks.js").Countdown | null} shot_clock
 * @property {Text} line
 * @property {Shot} walking
 * @property {Beat[]} beats
 * @property {unknown} chart
 */

const WORDS = {
  ahead: { en: "AHEAD OF AIR. Keep this screen from the guests and the host.", ja: "放送前の内容です。この画面を出演者や司会に見せないでください。" },
  order: { en: "Running order", ja: "進行表" },
  onAir: { en: "On air", ja: "オンエア" },
  beats: { en: "Next beats", ja: "この後のビート" },
  noBeats: { en: "Nothing more is decided yet.", ja: "この先はまだ決まっていません。" },
  performer: { en: "{who} ({performer})", ja: "{who}（{performer}）" },
  guest: { en: "Guest: {guest}", ja: "出演者：{guest}" },
};
const WAITS = { go: { en: "on GO", ja: "GO待ち" }, floor: { en: "after the floor", ja: "フロア待ち" } };

/** @param {Shot} shot @param {(place: string) => string} named @param {Text | null} [guest] */
function framing({ places, people }, named, guest) {
  const subjects = people.map(({ who, performer }) => (performer ? say(WORDS.performer, { who, performer }) : say(who)));
  return el("div", { class: "framing" },
    places.map((place) => el("b", { "data-place": place }, named(place))),
    subjects.map((subject) => el("span", {}, subject)),
    guest && el("span", {}, say(WORDS.guest, { guest })));
}

/** @param {Beat} beat @param {(place: string) => string} named */
const beatCard = ({ label, line, wait, guest, shot }, named) =>
  el("article", { class: "beat" },
    el("h3", {}, say(label), wait && el("small", {}, say(WAITS[wait]))),
    framing(shot, named, guest),
    el("p", { class: "past" }, say(line)));

/** @param {{ game: string, state: State }} message */
function render({ game, state }) {
  const { timetable, beats, walking } = state;
  /** @param {string} place */
  const named = (place) => mapOf(game).where(state.chart, { place, pose: "" });
  const now = [say(state.line), ...walking.places].filter(Boolean);
  refill(main,
    notice("secret", WORDS.ahead),
    state.hold ? notice("warning", state.hold) : state.break_called && notice("warning", BREAK_CALLED),
    el("div", { class: "dials" }, dials(timetable, state.hard_out)),
    el("div", { class: "cue" },
      el("p", { class: `offer ${state.go_ready ? "go" : "standby"}` }, el("span", { class: "status" }, "GO"), say(state.go)),
      shotClock(state.shot_clock)),
    el("div", { class: "columns" },
      el("div", {},
        section(WORDS.onAir, now, [el("p", {}, say(state.line)), framing(walking, named)]),
        el("h2", {}, say(WORDS.beats)),
        beats.length ? beats.map((beat) => beatCard(beat, named)) : el("p", { class: "past" }, say(WORDS.noBeats))),
      timetable && section(WORDS.order, timetable.segments, runningOrder(timetable))));
}

startPage(render);
