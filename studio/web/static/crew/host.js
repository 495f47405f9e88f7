// The host's page: whose turn it is, the line to read out, and the odds. In an episode the prompter frames them.

import { el, refill } from "../dom.js";
import { say, startPage } from "../page.js";
import { shotClock } from "./clocks.js";
import { main, notice, section } from "./parts.js";
import { drawPrompter } from "./prompter.js";

const ODDS = { en: "Odds, from what everybody can see", ja: "公開情報から見た見込み" };
const STANDINGS = { en: "Standings", ja: "現在の状況" };
const EARLIER = { en: "Just before", ja: "直前" };

const paragraphs = (lines, kind) => lines.map((line) => el("p", { class: kind }, say(line)));

const oddsCard = ({ title, figure, working }) =>
  el("div", { class: "odds" }, el("h3", {}, say(title)), el("strong", {}, say(figure)), el("p", {}, say(working)));

startPage(({ state }) => {
  const { hold, awaited, lines, briefing } = state;
  const [now, ...earlier] = lines;
  const game = [
    el("h1", {}, say(briefing.stage)),
    el("div", { class: "awaited" }, paragraphs(awaited)),
    now && el("p", { class: "script" }, say(now)),
    el(
      "div",
      { class: "columns" },
      section(ODDS, briefing.odds, briefing.odds.map(oddsCard)),
      el(
        "div",
        {},
        section(STANDINGS, briefing.standings, el("div", { class: "standings" }, paragraphs(briefing.standings))),
        section(EARLIER, earlier, paragraphs(earlier, "past")),
      ),
    ),
  ];
  if (state.prompter) drawPrompter(main, state, game);
  else refill(main, hold && notice("warning", hold), shotClock(state.shot_clock), game);
});
