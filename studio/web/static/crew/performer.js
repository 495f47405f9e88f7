// One performer's page: their own next call, which it can speak.

import { el, refill } from "../dom.js";
import { language, say, startPage } from "../page.js";
import { GAME_OVER, STATUS, STOP, main, mapOf, named, notice, progressLine } from "./parts.js";

const SPEAK = { en: "Speak my calls", ja: "指示を読み上げる" };
const SPEAKING = { en: "Speaking is on", ja: "読み上げ中" };
const NO_LINK = { en: "No link to the show. Watch the floor manager.", ja: "接続が切れました。フロアマネージャーの指示に従ってください。" };
const VOICES = { en: "en-GB", ja: "ja-JP" };

const body = el("div");
const speak = el("button", { class: "speak", hidden: !window.speechSynthesis, onclick: switchSpeech });
let speaking = false; // Browsers speak only after a tap.
let news = { key: "", words: "" };

refill(main, body, el("footer", {}, el("div", { class: "buttons" }, speak)));
startPage(render, { onTrouble: () => tell("trouble", say(NO_LINK)) });

function switchSpeech() {
  speaking = !speaking;
  label();
  announce();
}

function label() {
  speak.textContent = say(speaking ? SPEAKING : SPEAK);
  speak.setAttribute("aria-pressed", speaking);
}

function announce() {
  window.speechSynthesis?.cancel(); // An old call must not talk over STOP.
  if (!speaking) return;
  const utterance = new SpeechSynthesisUtterance(news.words);
  utterance.lang = VOICES[language()];
  speechSynthesis.speak(utterance);
}

function tell(about, words) {
  const key = `${about} ${words}`;
  if (key === news.key) return;
  news = { key, words };
  announce();
}

function spoken({ stopped, next, idle, progress }) {
  if (stopped) return say(STOP);
  if (!next) return progress.game_over ? `${say(GAME_OVER)}. ${say(idle)}` : say(idle);
  // A voice would spell out capitals.
  return `${say(STATUS[next.status]).toLowerCase()}. ${say(next.call.mark.who)}, ${say(next.call.task)}`;
}

function render({ game, state }) {
  const { name, stopped, who, next, idle, mark, chart, progress } = state;
  const shown = next ? next.call.kind !== "dress" && next.call : mark && { mark };
  refill(
    body,
    stopped && notice("halt", STOP),
    progressLine(progress),
    named("p", "name", name),
    who && named("h1", "", who),
    el(
      "div",
      { class: `own ${next?.status ?? "idle"}` },
      next && el("p", { class: "status" }, say(STATUS[next.status])),
      el("p", { class: "task" }, say(next ? next.call.task : idle)),
      !next && mark && el("p", {}, mapOf(game).where(chart, mark)),
    ),
    shown && mapOf(game).draw(chart, shown, mark ? [mark] : []),
  );
  label();
  tell(next?.id, spoken(state));
}
