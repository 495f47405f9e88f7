// Wardrobe's page: the pull list with any shortage, and who plays what.

import { el, refill } from "../dom.js";
import { say, startPage } from "../page.js";
import { NOBODY, main, notice, progressLine, row, section, table } from "./parts.js";

const PULL_LIST = { en: "Pull list", ja: "衣装の準備リスト" };
const PULL_HEADINGS = [
  { en: "Costume", ja: "衣装" },
  { en: "Pull", ja: "準備" },
  { en: "Certain", ja: "確定" },
  { en: "Stock", ja: "在庫" },
  { en: "Short", ja: "不足" },
];
const UP_TO = { en: "up to {count}", ja: "最大{count}" };
const CAST = { en: "Cast", ja: "配役" };
const CAST_HEADINGS = [
  { en: "Call sign", ja: "役名" },
  { en: "Performer", ja: "演者" },
];
const KINDS = { fault: "fault", unconfirmed: "warning" };

function pullRow({ name, pull, needed, stock, short, at_risk: atRisk }) {
  const lack = short || (atRisk ? say(UP_TO, { count: atRisk }) : "");
  return row(short ? "fault" : atRisk ? "warning" : null, [name, pull, needed, stock ?? "–", lack]);
}

startPage(({ state: { statuses, pull, cast, progress } }) => {
  const troubles = statuses.filter((line) => line.health in KINDS);
  const castRows = cast.map((line) => row(null, [line.call_sign, line.performer ?? NOBODY]));
  refill(
    main,
    progressLine(progress),
    troubles.map((line) => notice(KINDS[line.health], `${say(line.name)}: ${say(line.detail)}`)),
    el(
      "div",
      { class: "columns" },
      section(PULL_LIST, pull, el("div", { class: "figures" }, table(PULL_HEADINGS, pull.map(pullRow)))),
      section(CAST, cast, table(CAST_HEADINGS, castRows)),
    ),
  );
});
