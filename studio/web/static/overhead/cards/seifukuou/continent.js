// The map of Barbaria. Its twelve provinces run from Spalcia's capital in the west to that of Gaias.

import { GOLD, disc, group, inked, line, oval, placed, scatter, shade, shape, times, turned } from "../../../art/pen.js";
import { ARMS, castle } from "../../../art/seifukuou.js";
import { glow, layer, sky, styled } from "../scenery.js";
import { banner, swords } from "./props.js";

/** @typedef {number[]} Point */

// The corners of the provinces: for each north-south border, its north end, its middle and its south end.
const CORNERS = [
  [[300, 330], [220, 500], [330, 640]],
  [[560, 210], [540, 470], [520, 720]],
  [[740, 90], [760, 390], [770, 650]],
  [[990, 170], [930, 440], [990, 730]],
  [[1190, 80], [1180, 380], [1160, 690]],
  [[1370, 200], [1390, 450], [1400, 730]],
  [[1600, 330], [1660, 480], [1700, 660]],
];
const INKED = "#4a3520";
const TINTS = { spalcia: ["#e59a78", "#dd8a68"], gaias: ["#93b4dc", "#82a5d4"] };
const CHANGES_SHOWN = 4;

/** A ragged line, less its last point. @param {Point} from @param {Point} to @returns {Point[]} */
function ragged(from, to, depth = 4) {
  if (!depth) return [from];
  const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const reach = Math.hypot(from[0] - to[0], from[1] - to[1]) * 0.36;
  // It depends only on the middle, so that two provinces draw the same border.
  const middle = [Math.round(x + (scatter(x, y) - 0.5) * reach), Math.round(y + (scatter(y, x) - 0.5) * reach)];
  return [...ragged(from, middle, depth - 1), ...ragged(middle, to, depth - 1)];
}

/** @param {number} province */
function cornersOf(province) {
  const [west, east] = CORNERS.slice(Math.floor(province / 2));
  const row = province % 2;
  return [west[row], east[row], east[row + 1], west[row + 1]];
}

/** @param {number} province */
const outline = (province) =>
  `M${cornersOf(province).flatMap((corner, n, all) => ragged(corner, all[(n + 1) % 4])).join("L")}Z`;

/** @param {number} province */
const middleOf = (province) => [0, 1].map((axis) => cornersOf(province).reduce((sum, at) => sum + at[axis], 0) / 4);

const peak = () => inked(2.4, shape("M-30 18L-4-30L8-10L14-16L32 18Z", "#f4ead2"), shade("M-4-30L8-10L14-16L32 18H4Z", 0.28));
const fir = () => inked(2.2, line("M0 12v9", INKED, 4), shape("M0-26L11-6H6L17 13H-17L-6-6H-11Z", "#4f8a4c"));
const knoll = () => line("M-28 10Q-6-24 14 2M4-6Q20-16 32 10", INKED, 3.4);
const reeds = () => line("M-20 12H20M0 8V-14M-9 8l-5-16M9 8l5-16", INKED, 3);
const LAND = [null, reeds, knoll, reeds, peak, knoll, peak, reeds, fir, knoll, fir, null];

/** @param {number} province @param {number} front How many provinces Spalcia holds. */
function provinceAt(province, front) {
  const side = province < front ? "spalcia" : "gaias";
  const [x, y] = middleOf(province);
  const feature = LAND[province];
  const spots = [[-36, -62], [38, -30], [-40, 14], [26, 58]];
  return group({},
    shape(outline(province), TINTS[side][(province + Math.floor(province / 2)) % 2], { stroke: ARMS[side].dark, "stroke-width": 3, "stroke-linejoin": "round" }),
    feature
      ? spots.map(([dx, dy]) => placed(x + dx, y + dy, 1.1, feature()))
      : [placed(x + 92, y - 70, 0.32, banner(side)), placed(x, y + 20, 1.1, castle(side))]);
}

const compass = () =>
  group({ opacity: 0.85 },
    disc(0, 0, 46, "none", { stroke: "#e9dcb8", "stroke-width": 3 }),
    times(8, (/** @type {number} */ n) => turned(n * 45, shape(`M0 ${n % 2 ? -44 : -76}L10-10L0 0L-10-10Z`, n % 2 ? "#e9dcb8" : GOLD))));

const ship = () =>
  inked(3, shape("M-46 0H46L30 22H-32Z", "#8a5a2c"), line("M0 0V-70", INKED, 4), shape("M-28-62H28Q40-36 28-12H-28Q-16-36-28-62Z", "#fffaf0"));

/** The last few changes of hands are shown in turn. @param {{ fronts: number[] }} facts */
export function continent({ fronts }) {
  const [first, ...later] = fronts.slice(-1 - CHANGES_SHOWN);
  const coast = LAND.map((_, province) => outline(province)).join("");
  const wave = (/** @type {number} */ n) =>
    placed(scatter(n, 1) * 1900, scatter(n, 2) * 1060, 1, line("M0 0q12-12 24 0t24 0t24 0", "#8fc6d6", 3, { opacity: 0.35 }));
  const changes = later
    .map((front, n) => [n ? later[n - 1] : first, front])
    .filter(([before, after]) => before !== after)
    .map(([before, after], order, all) => {
      const taken = Math.min(before, after);
      const [x, y] = middleOf(taken);
      const news = order === all.length - 1 && later.at(-1) !== fronts.at(-2);
      const mark = [line(outline(taken), GOLD, 9), oval(x, y, 62, 62, ARMS[after > before ? "spalcia" : "gaias"].dark), placed(x, y, 0.95, swords())];
      return styled(layer("card-in-turn", provinceAt(taken, after), news && mark), { order });
    });
  return [
    sky("#0f3550", "#14506a"),
    glow(960, 420, 1000, "#3f9db0aa"),
    layer("card-drift", times(70, wave), placed(150, 700, 0.9, ship())),
    layer("",
      line(coast, "#5fb1c2", 70, { opacity: 0.3 }), line(coast, "#8fd0d6", 38, { opacity: 0.5 }), line(coast, "#f1e2b8", 16),
      LAND.map((_, province) => provinceAt(province, first)),
      placed(1800, 440, 0.9, compass())),
    ...changes,
  ];
}
