// Seifukuou's map, as the show has laid it out for this seat.

import { INK, box, group, label, line, placed, shape } from "../art/pen.js";
import { castle, piece, terrain } from "../art/seifukuou.js";
import { el, svg } from "../dom.js";
import { say } from "../page.js";
import { ambusherTargets, shared, suggestion } from "./seifukuou-marks.js";

const MARGIN = 40;
let land = {};

export const picture = (kind, { side }) => svg("svg", { viewBox: "-50 -50 100 100" }, piece({ side, kind }));

export function scene({ rows, pieces, route, attacks, legend, advice }) {
  const cells = rows.flatMap((row, y) => row.map((cell, x) => ({ ...cell, spot: [x * 100 + 50, y * 100 + 50] })));
  const spots = Object.fromEntries(cells.map(({ at, spot }) => [at, spot]));
  const [width, height] = [rows[0].length * 100, rows.length * 100];
  const map = svg(
    "svg",
    { class: "map", viewBox: `${-MARGIN} 0 ${width + MARGIN} ${height + MARGIN}` },
    ground(rows, cells),
    cells.filter(({ mark }) => mark).map(marker),
    route.length > 1 && trail(route.map((at) => spots[at])),
    pieces.map((each) => shared(unit(each, spots[each.unit.at]), each, pieces, spots)),
    advice && suggestion(advice, spots),
    attacks.map((attack) => thrust(spots[attack.unit], spots[attack.target])),
    cells.map(({ at, spot, mark }) => square(spot, 50, { class: "square", "data-tap": at, "data-mark": mark })),
    ambusherTargets(pieces, spots),
  );
  return [map, legend.length > 0 && el("div", { class: "legend" }, legend.map(swatch))];
}

/** The land is slow to draw, and never changes. */
function ground(rows, cells) {
  const looks = rows.map((row) => row.map(({ look }) => look));
  const key = JSON.stringify(rows, ["at", "look", "castle"]);
  if (land.key === key) return land.drawing;
  const edge = (words, x, y) => label(words, x, y, 28, "#a3adbd");
  const drawing = group(
    {},
    svg("svg", { width: looks[0].length * 100, height: looks.length * 100 }, terrain(looks)),
    cells.filter((cell) => cell.castle).map((cell) => placed(...cell.spot, 0.9, castle(cell.castle))),
    rows.map((row, y) => edge(row[0].at.slice(1), -MARGIN / 2, y * 100 + 50)),
    rows[0].map(({ at }, x) => edge(at[0], x * 100 + 50, rows.length * 100 + MARGIN / 2)),
  );
  land = { key, drawing };
  return drawing;
}

const square = ([x, y], half, more) => box(x - half, y - half, half * 2, half * 2, 0, "none", more);
const marker = ({ spot, mark }) => square(spot, 45, { class: `mark ${mark}`, rx: 12 });
const trail = (spots) => [line(`M${spots.join("L")}`, INK, 22), line(`M${spots.join("L")}`, "#fff", 13)];

function unit({ unit, upward, manner }, spot) {
  const facts = { "data-at": unit.at, "data-side": unit.side, "data-kind": unit.kind, "data-upward": upward };
  const veil = manner === "hidden" && square([0, 0], 46, { class: "veil", rx: 30 });
  return group({ class: `unit ${manner}`, ...facts }, placed(...spot, 1, piece({ ...unit, facing: upward }), veil));
}

function thrust([x, y], [toX, toY]) {
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const transform = `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${degrees})`;
  return shape("M-22-9H0V-22L26 0L0 22V9H-22Z", "#fff", { transform, stroke: INK, "stroke-width": 4 });
}

const swatch = ({ look, effect }) =>
  el("span", {}, svg("svg", { viewBox: "0 0 100 100" }, terrain([[look]])), say(effect));
