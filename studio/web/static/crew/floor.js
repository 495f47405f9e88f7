// The floor manager's page: the queue of calls, and STOP.

import { el, refill } from "../dom.js";
import { say, startPage } from "../page.js";
import { STATUS, main, mapOf, named, notice, progressLine, section } from "./parts.js";
import { Sight } from "./sight.js";
import { tapTime } from "./tap-time.js";

// When a call goes, the next slides under the finger. A double tap must not confirm that one too.
const DOUBLE_TAP_MS = 350;
const STOP_PATIENCE_MS = 1500;
const BUZZ_MS = 120;
const SHORT_QUEUE = 2;
const ARRIVED = { en: "Arrived", ja: "到着" };
const DONE = { en: "Done", ja: "完了" };
const AFTER = { en: "After {who}", ja: "{who}の後" };
const JOURNEYS = ["entrance", "walk"];
const ALL_ARRIVED = { en: "These {count} arrived", ja: "この{count}件到着" };
const UNDO = { en: "Undo", ja: "元に戻す" };
const MORE = { en: "{count} out of sight", ja: "画面外に{count}件" };
const NEW = { en: "{count} new, out of sight", ja: "画面外に新しい指示{count}件" };
const STOP_FAILED = { en: "STOP did not get through: stop them by voice.", ja: "ストップが届いていません。声で止めてください。" };
const NO_ANSWER = { en: "The show did not answer.", ja: "応答がありません。" };
const NOT_CONFIRMED = { en: "The show did not answer, so nothing was confirmed.", ja: "応答がないため、完了にしていません。" };
const UNDERSTOOD = { en: "Got it", ja: "了解" };
const SET = { en: "The floor is set", ja: "フロア準備完了" };
const COUNTS = { en: "{going} going, {waiting} on standby", ja: "ゴー {going}件・スタンバイ {waiting}件" };
const STOP = { en: "STOP", ja: "ストップ" };
const RELEASE = { en: "Only the console can release it.", ja: "解除はコンソールからのみ行えます。" };

const [heading, notices, list, done, refusal] = ["h1", "div", "ol", "div", "div"].map((tag) => el(tag));
const stop = el("button", { class: "stop", onclick: sendStop });
const all = el("button", { class: "all", onclick: confirmThoseInSight });
const undo = el("button", { class: "undo", onclick: () => takeBack(lastConfirmed) });
const more = el("button", { class: "more", hidden: true, onclick: showMore });
const pane = el("div", { class: "queue", onscroll: look }, list, done);
const sight = new Sight(pane);
const refusals = { stop: null, tap: null }; // Each stays until it is acknowledged. A later tap answers a tap's too.
done.className = "columns";
let shown = [];
let lastConfirmed = [];
let lastTap = -Infinity;
let cards = new Map();

refill(
  main,
  el("div", { class: "top" }, notices, heading),
  pane,
  el("footer", {}, more, refusal, el("div", { class: "buttons" }, stop, undo, all)),
);
const ask = startPage(render);
new ResizeObserver(() => requestAnimationFrame(look)).observe(pane);
document.fonts.addEventListener("loadingdone", look);

function refuse(kind, words) {
  refusals[kind] = words;
  drawRefusals();
}

function drawRefusals() {
  const line = ([kind, words]) =>
    el(
      "div",
      { class: `refusal of-${kind}`, role: "alert" },
      el("p", {}, words.map((each) => say(each)).join(" ")),
      el("button", { onclick: () => refuse(kind, null) }, say(UNDERSTOOD)),
    );
  refill(refusal, Object.entries(refusals).filter(([, words]) => words).map(line));
}

async function sendStop() {
  const unanswered = setTimeout(() => refuse("stop", [STOP_FAILED, NO_ANSWER]), STOP_PATIENCE_MS);
  const { error } = await ask({ do: "stop" });
  clearTimeout(unanswered);
  if (error) refuse("stop", [STOP_FAILED, error]);
}

async function send(request) {
  const { error } = await ask(request);
  refuse("tap", error && [error]);
}

function isDoubleTap() {
  if (performance.now() - lastTap < DOUBLE_TAP_MS) return true;
  lastTap = performance.now();
  return false;
}

async function confirm(calls) {
  if (isDoubleTap()) return;
  const at = document.body.dataset.link === "live" ? await tapTime() : null;
  if (at === null) refuse("tap", [NOT_CONFIRMED]);
  else send({ do: "arrived", calls, at });
}

/** One that came into sight as the finger came down has not been read. */
function confirmThoseInSight() {
  const read = look().going.filter((call) => sight.timeInSight(call) >= DOUBLE_TAP_MS);
  if (read.length > 0) confirm(read.map((call) => call.id));
}

function takeBack(calls) {
  if (!isDoubleTap()) send({ do: "undo", calls });
}

function look() {
  more.hidden = sight.places(shown).inSight.length === shown.length; // First, since it covers a call.
  const { above, inSight, below, unseen } = sight.look(shown);
  const going = inSight.filter((call) => call.status === "go");
  const next = unseen[0] ?? below[0] ?? above[0];
  const count = unseen.length || above.length + below.length;
  more.className = unseen.length ? "more new" : "more";
  more.textContent = `${above.includes(next) ? "▲" : "▼"} ${say(unseen.length ? NEW : MORE, { count })}`;
  all.textContent = going.length > 1 ? say(ALL_ARRIVED, { count: going.length }) : say(ARRIVED);
  all.disabled = going.length === 0;
  return { going, next };
}

function showMore() {
  const { next } = look();
  if (next) pane.scrollTop += cards.get(next.id).node.getBoundingClientRect().top - pane.getBoundingClientRect().top;
}

/** A call keeps its elements, so that a change elsewhere cannot swallow a tap on it. */
function cardFor(id) {
  if (cards.has(id)) return cards.get(id);
  const [who, task, map, after] = [el("header"), el("p", { class: "task" }), el("figure"), el("p", { class: "after" })];
  const button = el("button", { class: "arrive", onclick: () => confirm([id]) });
  return { who, task, map, after, button, node: el("li", { "data-call": id }, who, task, map, after, button) };
}

function fill(card, { status, performer, call, after }, { game, state }) {
  const mapped = call.kind !== "dress";
  const brief = !mapped || (state.queue.length > SHORT_QUEUE && !(call.kind === "walk" && call.route.length > 0));
  card.node.className = brief ? `call ${status} brief` : `call ${status}`;
  card.button.textContent = say(JOURNEYS.includes(call.kind) ? ARRIVED : DONE);
  card.button.hidden = status !== "go";
  refill(card.map, mapped && mapOf(game).draw(state.chart, call, state.marks));
  card.task.textContent = say(call.task);
  refill(card.after, after && say(AFTER, { who: after }));
  refill(
    card.who,
    el("p", {}, el("span", { class: "status" }, say(STATUS[status])), named("span", "name", performer)),
    named("h3", "", call.mark.who),
  );
}

function drawQueue(message) {
  const kept = new Map(message.state.queue.map((line) => [line.id, cardFor(line.id)]));
  for (const [id, card] of cards) if (!kept.has(id)) card.node.remove();
  for (const [place, line] of message.state.queue.entries()) {
    fill(kept.get(line.id), line, message);
    if (!cards.has(line.id)) list.insertBefore(kept.get(line.id).node, list.children[place] ?? null);
  }
  if ([...kept.keys()].some((id) => !cards.has(id))) navigator.vibrate?.(BUZZ_MS);
  cards = kept;
  shown = message.state.queue.map(({ id, status }) => ({ id, status, first: kept.get(id).who, last: kept.get(id).task }));
}

const confirmedLine = (line, id) =>
  el(
    "div",
    { class: "confirmed" },
    el("p", { class: "past" }, `✓ ${say(line)}`),
    id && el("button", { onclick: () => takeBack([id]) }, say(UNDO)),
  );

function render(message) {
  const { queue, arrived, undoable, hold, stopped, chart, marks, progress } = message.state;
  lastConfirmed = message.state.last_confirmed;
  const going = queue.filter((line) => line.status === "go").map((line) => line.id);
  const counts = { going: going.length, waiting: queue.length - going.length };
  heading.textContent = queue.length ? say(COUNTS, counts) : say(SET);
  heading.className = queue.length ? "" : "set";
  refill(
    notices,
    hold && notice(stopped ? "halt" : "warning", stopped ? `${say(hold)} ${say(RELEASE)}` : hold),
    progressLine(progress),
  );
  drawQueue(message);
  const overview = queue.length === 0 && mapOf(message.game).overview?.(chart, marks);
  refill(
    done,
    overview && el("div", { class: "overview" }, overview),
    section(ARRIVED, arrived, arrived.map((line, place) => confirmedLine(line, undoable[place]))),
  );
  drawRefusals();
  stop.textContent = say(STOP);
  undo.textContent = say(UNDO);
  undo.disabled = lastConfirmed.length === 0;
  look();
}
