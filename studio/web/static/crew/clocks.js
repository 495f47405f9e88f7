// The moving clocks that the host's page and the gallery's share.

import { minutes, secondsLeft, ticks } from "../countdown.js";
import { el, refill } from "../dom.js";
import { say } from "../page.js";

/**
 * @typedef {import("../countdown.js").Countdown} Countdown
 * @typedef {{ en: string, ja: string }} Text
 * @typedef {{ label: Text | string, figure: string, late?: boolean }} Reading
 */

const LEFT = { en: "Time left", ja: "残り時間" };
const PAST = { en: "▲ Past its length", ja: "▲ 予定尺を超過" };
const SHOT_CLOCK = { en: "Shot clock", ja: "持ち時間" };
const LAST_SECONDS = 10;
export const BREAK_CALLED = { en: "A break comes at the next clean point.", ja: "次の区切りで休憩に入ります。" };

/** @param {string} name @param {(now: number) => Reading} read */
export function dial(name, read) {
  const [caption, face] = [el("small", {}), el("b", {})];
  return ticks(el("div", { class: "dial", "data-dial": name }, caption, face), (node, now) => {
    const { label, figure, late } = read(now);
    refill(caption, say(label));
    refill(face, figure);
    node.classList.toggle("late", Boolean(late));
  });
}

/** @param {Countdown} clock */
export const timeLeft = (clock) =>
  dial("left", (now) => {
    const left = secondsLeft(clock, now);
    const late = left <= -1;
    return { label: late ? PAST : LEFT, figure: `${late ? "+" : ""}${minutes(left)}`, late };
  });

/** @param {Countdown | null} clock */
export const shotClock = (clock) =>
  clock &&
  dial("shot", (now) => {
    const left = Math.max(0, secondsLeft(clock, now));
    return { label: SHOT_CLOCK, figure: minutes(left), late: left <= LAST_SECONDS };
  });
