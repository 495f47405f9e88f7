// The wrangler's page: who to dress as what, out of everybody's sight.

import { el, refill } from "../dom.js";
import { say, startPage } from "../page.js";
import { NOBODY, STATUS, STOP, main, named, notice, progressLine, section, table } from "./parts.js";

const SECRET = {
  en: "SECRET. Keep this screen from the guests and the floor.",
  ja: "秘密。この画面を出演者やフロアに見せないでください。",
};
const STAND_BY = { en: "Stand by: {performer} goes on as {who}.", ja: "スタンバイ：{performer}が{who}として登場します。" };
const MAY_GO_ON = { en: "Stand by: may go on at any moment.", ja: "スタンバイ：いつ登場してもおかしくありません。" };
const LINE_UP_DUE = { en: "Stand by: the line-up goes on next.", ja: "スタンバイ：次は整列です。" };
const CALLS = { en: "To dress, and to send on", ja: "着付けと送り出し" };
const CHANGES = { en: "Changed: dress these again", ja: "変更あり：着付けをやり直す演者" };
const CHANGE = { en: "Was: {was}. Now: {now}.", ja: "変更前：{was}。変更後：{now}。" };
const NO_COSTUME = { en: "no costume", ja: "衣装なし" };
const SHORT = { en: "Short: {costume}", ja: "不足：{costume}" };
const WINGS = { en: "Held out of sight", ja: "隠れて待機" };
const LINE_UP = { en: "Dress for the line-up", ja: "整列に向けた着付け" };
const NONE = { en: "Nobody is hidden.", ja: "隠れている演者はいません。" };
const HEADINGS = [
  { en: "Performer", ja: "演者" },
  { en: "Dress as", ja: "役" },
];

const heldCard = ({ who, performer, costume, note, due }) =>
  el(
    "div",
    { class: costume ? `held ${due ? "due" : ""}` : "held spare" },
    named("p", "name", `${say(who)}: ${say(performer ?? NOBODY)}`),
    costume && el("h3", {}, say(costume)),
    el("p", {}, say(note)),
    due && el("p", { class: "standby" }, el("span", { class: "status" }, say(MAY_GO_ON))),
  );

const callCard = ({ status, performer, call }) =>
  el(
    "div",
    { class: `held errand ${status}` },
    el("p", {}, el("span", { class: "status" }, say(STATUS[status])), named("span", "name", performer ?? NOBODY)),
    el("h3", {}, say(call.mark.who)),
    el("p", { class: "task" }, say(call.task)),
  );

const changeCard = ({ performer, was, now }) =>
  el(
    "div",
    { class: "held errand change" },
    named("h3", "", performer),
    el("p", {}, say(CHANGE, { was: was ?? NO_COSTUME, now: now ?? NO_COSTUME })),
  );

startPage(({ state }) => {
  const { stopped, stand_by: standBy, short, wings, line_up: lineUp, changes, calls } = state;
  const fittings = lineUp.map((line) => el("tr", {}, named("td", "", line.performer ?? NOBODY), el("td", {}, say(line.who))));
  const held = [...wings].sort((a, b) => b.due - a.due || Boolean(b.costume) - Boolean(a.costume));
  refill(
    main,
    stopped && notice("halt", STOP),
    progressLine(state.progress),
    notice("secret", SECRET),
    state.line_up_due && notice("warning", LINE_UP_DUE),
    standBy.map((line) => notice("warning", say(STAND_BY, { performer: line.performer ?? NOBODY, who: line.call_sign }))),
    short.map((costume) => notice("fault", say(SHORT, { costume }))),
    el(
      "div",
      { class: "columns" },
      section(CALLS, calls, calls.map(callCard)),
      section(CHANGES, changes, changes.map(changeCard)),
      section(WINGS, wings, held.map(heldCard)) || el("p", { class: "past" }, say(NONE)),
      section(LINE_UP, lineUp, table(HEADINGS, fittings)),
    ),
  );
});
