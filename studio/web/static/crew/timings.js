// The gallery's timings: the dials, and the running order with its planned and actual times. All of them move.

import { minutes, secondsLeft, ticks } from "../countdown.js";
import { el, refill } from "../dom.js";
import { say } from "../page.js";
import { dial, timeLeft } from "./clocks.js";
import { table } from "./parts.js";

/**
 * @typedef {import("./clocks.js").Text} Text
 * @typedef {object} Line
 * @property {string} id
 * @property {Text} title
 * @property {"aired" | "on_air" | "next" | "later" | "skipped"} status
 * @property {number} planned
 * @property {number | null} actual
 * @property {number} take
 * @property {boolean} timed
 * @typedef {object} Timetable As `Timetable` in studio/staging/programme.py, whose sums these are.
 * @property {Line[]} segments
 * @property {import("./clocks.js").Countdown} clock
 * @property {boolean} ended
 * @property {boolean} spent
 * @property {number} card
 * @property {number} cards
 * @property {number} to_come
 * @property {number} drift
 */

const WORDS = {
  now: { en: "Time now", ja: "現在時刻" },
  over: { en: "▲ Show is over by", ja: "▲ 全体の押し" },
  under: { en: "Show is under by", ja: "全体の巻き" },
  ends: { en: "Expected end", ja: "終了見込み" },
  spare: { en: "To spare before {time}", ja: "撤収{time}までの余裕" },
  tooLate: { en: "▲ Past hard out {time}", ja: "▲ 撤収{time}を超過" },
  take: { en: "take {take}", ja: "テイク{take}" },
  card: { en: "card {card} of {cards}", ja: "カード {card}/{cards}" },
  timed: { en: "runs on", ja: "自動で次へ" },
};
const STATUSES = {
  aired: "✓",
  on_air: { en: "ON AIR", ja: "オンエア" },
  next: { en: "Next", ja: "次" },
  later: "",
  skipped: { en: "Skipped", ja: "スキップ" },
};
const HEADINGS = ["", { en: "Segment", ja: "セグメント" }, { en: "Planned", ja: "予定" }, { en: "Actual", ja: "実尺" }, "+/−"];

/** @param {number} seconds Since the epoch. */
const timeOfDay = (seconds) => new Date(seconds * 1000).toLocaleTimeString("en-GB");
/** @param {number} seconds */
const length = (seconds) => minutes(Math.round(Math.abs(seconds)));
/** @param {number} seconds */
const signed = (seconds) => `${seconds >= 0.5 ? "+" : seconds <= -0.5 ? "−" : ""}${length(seconds)}`;

/** @param {Timetable} timetable @param {number} now */
const stillToRun = ({ spent, clock }, now) => (spent ? 0 : Math.max(0, secondsLeft(clock, now)));
/** @param {Timetable | null} timetable @param {number} now */
const expectedEnd = (timetable, now) => now + (timetable ? stillToRun(timetable, now) + timetable.to_come : 0);

/** @param {Timetable} timetable */
const overOrUnder = (timetable) =>
  dial("over", (now) => {
    const over = timetable.drift + stillToRun(timetable, now) - secondsLeft(timetable.clock, now);
    return { label: over >= 0.5 ? WORDS.over : WORDS.under, figure: length(over), late: over >= 0.5 };
  });

/** With no running order, it is the time until the hard out. @param {Timetable | null} timetable @param {number} hardOut */
const margin = (timetable, hardOut) =>
  dial("margin", (now) => {
    const spare = hardOut - expectedEnd(timetable, now);
    return { label: say(spare < 0 ? WORDS.tooLate : WORDS.spare, { time: timeOfDay(hardOut) }), figure: length(spare), late: spare < 0 };
  });

/** @param {Timetable | null} timetable @param {number | null} hardOut */
export function dials(timetable, hardOut) {
  const onAir = timetable?.segments.some((line) => line.status === "on_air");
  return [
    timetable && onAir && timeLeft(timetable.clock),
    timetable && overOrUnder(timetable),
    timetable && !timetable.ended && dial("ends", (now) => ({ label: WORDS.ends, figure: timeOfDay(expectedEnd(timetable, now)) })),
    hardOut !== null && !timetable?.ended && margin(timetable, hardOut),
    dial("now", (now) => ({ label: WORDS.now, figure: timeOfDay(now) })),
  ];
}

/** @param {Timetable} timetable @param {Line} line */
function segmentRow({ clock, card, cards }, { id, title, status, planned, actual, take, timed }) {
  const onAir = status === "on_air";
  const remarks = [take > 1 && say(WORDS.take, { take }), onAir && cards > 1 && say(WORDS.card, { card: card + 1, cards }), timed && say(WORDS.timed)];
  const [spent, gap] = [el("td", { class: "actual" }), el("td", {})];
  /** @param {number} seconds */
  const show = (seconds) => {
    refill(spent, length(seconds));
    refill(gap, (!onAir || seconds > planned) && signed(seconds - planned));
  };
  const row = el("tr", { class: status, "data-segment": id },
    el("td", {}, say(STATUSES[status])),
    el("td", {}, say(title), el("small", {}, remarks.filter(Boolean).join(" · "))),
    el("td", {}, length(planned)), spent, gap);
  if (actual !== null) show(actual);
  return onAir ? ticks(row, (_, now) => show(planned - Math.ceil(secondsLeft(clock, now)))) : row;
}

/** @param {Timetable} timetable */
export const runningOrder = (timetable) => table(HEADINGS, timetable.segments.map((line) => segmentRow(timetable, line)));
