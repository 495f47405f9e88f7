// The small map of a call in the jungle: three trees, and a podium for each seat.

import { el, svg } from "../dom.js";
import { say } from "../page.js";

const WIDTH = 14;
const TREE = { en: "Tree {place}", ja: "{place}の木" };
const PODIUM = { en: "At the podium", ja: "演台" };
const PODIUMS = { en: "podiums", ja: "演台" };
const TOTALS = { en: "Bananas, to check the set against", ja: "バナナの本数（セットと照合）" };

const spread = (index, count) => ((index + 0.5) * WIDTH) / count;
const seatOf = (mark) => mark.role.slice(mark.role.indexOf("/") + 1);

function spot({ trees, seats }, mark) {
  const tree = trees.map(String).indexOf(mark.place);
  return tree < 0 ? [spread(seats.indexOf(seatOf(mark)), seats.length), 7.6] : [spread(tree, trees.length), 4];
}

export function draw(chart, { kind, mark }, others) {
  const from = kind === "walk" && others.find((other) => other.role === mark.role);
  const lit = (now) => (now ? "place lit" : "place");
  const trees = chart.trees.map((tree, index) =>
    svg(
      "g",
      { class: lit(String(tree) === mark.place), transform: `translate(${spread(index, chart.trees.length)} 2.2)` },
      svg("circle", { r: 1.8 }),
      svg("text", { class: "number", y: 0.8 }, tree),
    ),
  );
  const podiums = chart.seats.map((seat, index) =>
    svg(
      "g",
      { class: lit(mark.place === "home" && seat === seatOf(mark)) },
      svg("rect", { x: spread(index, chart.seats.length) - 1, y: 7.6, width: 2, height: 1.4, rx: 0.3 }),
    ),
  );
  return svg(
    "svg",
    { class: "map", viewBox: `0 0 ${WIDTH} 10.6`, "aria-hidden": "true" },
    trees,
    podiums,
    svg("text", { x: WIDTH / 2, y: 10.2 }, say(PODIUMS)),
    from && svg("polyline", { class: "route", points: `${spot(chart, from)} ${spot(chart, mark)}` }),
  );
}

/** What each basket and tree should hold. */
export function overview(_, marks) {
  const rows = (kind) =>
    marks
      .filter((mark) => mark.role.startsWith(kind))
      .map((mark) => el("tr", {}, el("td", {}, say(mark.who)), el("td", {}, mark.pose)));
  return [el("h2", {}, say(TOTALS)), el("table", { class: "totals" }, el("tbody", {}, rows("basket/"), rows("tree/")))];
}

export const where = (_, { place }) => (place === "home" ? say(PODIUM) : say(TREE, { place }));
