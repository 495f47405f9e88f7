// What a podium page shows beside the guest's own work: the shot clock, the programme, and the adviser's word.

import { minutes, secondsLeft, ticks } from "../countdown.js";
import { el } from "../dom.js";
import { say } from "../page.js";
import { button, naming } from "./panel.js";

/** @typedef {{ en: string, ja: string }} Text */
/** @typedef {{ title: Text, words: Text, fate: string | null, buttons: any[] }} Advice */

const HURRY_SECONDS = 10;
const TIME_UP = { en: "Time is up", ja: "時間切れ" };
const HELD = {
  en: "The show is on hold. You may prepare, and confirm when it goes on.",
  ja: "進行が止まっています。準備はできます。再開したら決定してください。",
};

/** @param {import("../countdown.js").Countdown} countdown */
export const shotClock = (countdown) =>
  ticks(el("b", { class: "shot-clock", role: "timer" }), (node, now) => {
    const left = secondsLeft(countdown, now);
    node.textContent = left > 0 ? minutes(left) : say(TIME_UP);
    node.classList.toggle("hurry", left <= HURRY_SECONDS);
  });

/** @param {Advice} advice */
const card = ({ title, words, fate, buttons }) =>
  el(
    "div",
    { class: "advice", "data-fate": fate, role: "status" },
    el("p", {}, naming("small", title), el("b", {}, say(words))),
    buttons.map((each) => button(each)),
  );

/**
 * They have a place of their own, so that one which arrives moves nothing that the guest is about to tap.
 * @param {{ advice?: Advice, segment?: Text, held?: boolean }} offer
 * @param {Text | null} remark The answer to the last tap.
 */
export function asides({ advice, segment, held }, remark) {
  const notices = [
    remark && el("p", { class: "remark", role: "alert" }, say(remark)),
    segment && el("p", { class: "segment" }, say(segment)),
    held && el("p", { class: "held" }, say(HELD)),
  ];
  return el("aside", {}, notices.some(Boolean) && el("div", { class: "notices" }, notices), advice && card(advice));
}
