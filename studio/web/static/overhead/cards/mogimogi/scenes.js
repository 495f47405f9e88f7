// Mogimogi Gorilla's landscapes: the jungle, the city with no bananas, the last grove and its Messiah.

import { SEAT_COLOURS, animal, banana, basket, gorilla, leaf, monkey, orangutan, tree } from "../../../art/mogimogi.js";
import { GOLD, box, disc, group, inked, line, oval, pair, placed, rod, scatter, shape, times, turned } from "../../../art/pen.js";
import { falling, glow, layer, rays, sky } from "../scenery.js";

/** Treetops across the frame. @param {number} level @param {string} fill */
const canopy = (level, fill) =>
  group({},
    times(19, (/** @type {number} */ n) => disc(n * 110 - 30, level + scatter(n, level) * 70, 70 + scatter(level, n) * 50, fill)),
    box(-60, level + 60, 2040, 1100 - level, 0, fill));

/** Great leaves that hang into the top corners. */
const fronds = () =>
  layer("card-drift", placed(947, 0, 1, pair(() => [[150, "#1f6b34"], [112, "#2b8a3e"], [186, "#38a047"]].map(([angle, fill]) =>
    placed(1030, -30, 1.9, turned(angle, placed(0, 0, "1 -1", leaf(fill))))))));

/** @param {number} level @param {number} x @param {number} y Where the sun is. */
const morning = (level, x, y) => [
  sky("#0f6a62", "#4fb377 40%", "#f4e58a 72%"),
  rays(x, y, "#fffbd038"),
  glow(x, y, 620, "#fff6c0dd"),
  layer("", canopy(level, "#4c9f5c"), canopy(level + 100, "#2c7a44"), canopy(level + 220, "#19552f")),
];

export const poster = () => [
  ...morning(720, 960, 700),
  layer("", placed(170, 740, 1.6, tree(3, 3)), placed(1750, 740, 1.6, tree(5, 5))),
  layer("card-float", [[470, 690, -20], [690, 660, 15], [1230, 660, -30], [1450, 690, 25]].map(([x, y, angle]) =>
    placed(x, y, 1.7, turned(angle, banana())))),
  fronds(),
  layer("card-dawning", [0, 4, 1, 3, 2].map((n) =>
    placed(440 + n * 260, 890 + Math.abs(n - 2) * 26, 4 - Math.abs(n - 2) * 0.55, gorilla(SEAT_COLOURS[n], { drumming: n % 2 === 0 })))),
];

export const nightfall = () => [
  sky("#061428", "#14405a 55%", "#2f7a70 85%"),
  layer("", times(90, (/** @type {number} */ n) => disc(scatter(n, 21) * 1920, scatter(n, 22) * 700, 1 + scatter(n, 23) * 2, "#fff", { opacity: 0.6 }))),
  glow(960, 750, 420, "#fff6c088"),
  layer("card-dawning", placed(960, 730, 4.2, banana())),
  layer("", canopy(900, "#12463a"), canopy(990, "#0b2e26"), placed(960, 990, 2, basket(9))),
  layer("card-float", placed(250, 850, 3.2, animal("owl"))),
  layer("", placed(250, 1000, 1, rod("M-300 10Q-60-20 190 6", "#7a5028", 24)), placed(1700, 820, 3.4, rod("M40-37L70-33", "#7a5028", 6), animal("sloth"))),
  fronds(),
];

export const fanfare = () => [
  sky("#5a1c10", "#c9501a 55%", "#f6b93b"),
  rays(960, 760, "#fffbe033"),
  glow(960, 760, 480, "#fff6c0"),
  layer("", canopy(960, "#19552f")),
  layer("card-from-left", placed(400, 820, 5.6, gorilla(SEAT_COLOURS[0], { drumming: true }))),
  layer("card-from-right", placed(1520, 820, 5.6, gorilla(SEAT_COLOURS[1], { drumming: true }))),
  layer("card-float", placed(960, 750, 7, banana())),
];

export const bystanders = () => [
  layer("card-from-left", placed(120, 950, 2.7, monkey())),
  layer("card-from-right", placed(1800, 960, 2.7, orangutan())),
];

export const backdrop = () => [...morning(740, 960, 820), fronds()];

/** @param {number} level @param {string} fill @param {string} lit */
function skyline(level, fill, lit) {
  return times(13, (/** @type {number} */ n) => {
    const [height, wide] = [160 + scatter(n, level) * 330, 34 + scatter(level, n) * 26];
    return placed(n * 156 + scatter(n, 9, level) * 60, level - height, 1,
      line("M0 0V-70", fill, 5),
      box(-wide, 0, wide * 2, height + 200, wide, fill),
      n % 3 === 0 && oval(0, 70, wide * 1.9, 17, fill, { stroke: lit, "stroke-width": 3 }),
      times(Math.floor(height / 46) - 1, (/** @type {number} */ floor) => box(-wide * 0.55, 104 + floor * 46, wide * 1.1, 7, 3, lit, { opacity: scatter(n, floor) })));
  });
}

const rocket = () =>
  inked(3,
    shape("M-11 44Q0 130 11 44Z", "#ffb23c", { stroke: "none" }),
    pair(() => [shape("M16 8L38 52L14 42Z", "#e8483c")]),
    shape("M0-66Q34-16 16 44H-16Q-34-16 0-66Z", "#eef2f8"),
    disc(0, -12, 10, "#5fd0f0"));

const withered = () =>
  inked(3,
    shape("M-24 0Q-18-160 14-270L34-264Q14-150 26 0Z", "#6d5038"),
    ...["M24-268Q-70-300-104-190", "M24-268Q110-310 140-196", "M24-268Q-30-260-44-170", "M24-268Q84-250 84-160"].map((d) => rod(d, "#98763e", 12)));

export const shortage = () => [
  sky("#190f3c", "#5b2a70 40%", "#f08a5a 72%"),
  layer("", disc(1500, 220, 120, "#ffd9b0", { opacity: 0.85 }), skyline(660, "#62336f", "#ffc9a0"), skyline(800, "#2f1c4d", "#6ff0ff")),
  layer("card-float", placed(330, 190, 1.2, turned(50, rocket())), placed(1730, 130, 0.6, turned(-40, rocket()))),
  layer("",
    shape("M-40 740Q960 640 1960 740V1100H-40Z", "#8a6238"),
    line("M380 750l70-14l40 22l80-10M1340 745l60 16l60-24l70 18", "#553a20", 5),
    placed(210, 760, 1.25, withered()), placed(1680, 760, "-1.35 1.35", withered()),
    placed(820, 560, 4.2, gorilla(SEAT_COLOURS[0]), oval(0, -5.5, 10, 4.4, "#aaa0a6"), line("M-7-4Q0-10 7-4", "#1b1613", 2), shape("M10-20Q15-11 10-10Q5-11 10-20Z", "#8fdcff")),
    placed(1190, 670, 2.4, basket(0))),
  layer("card-float",
    inked(4, disc(975, 385, 13, "#fff"), disc(1020, 340, 22, "#fff"), oval(1160, 230, 150, 112, "#fff")),
    placed(1160, 232, 3.6, banana())),
];

/** @param {{ trees: number[] }} facts */
export const grove = ({ trees }) => [
  ...morning(520, 960, 400),
  layer("", trees.map((crop, n) => placed(960 + (n - (trees.length - 1) / 2) * 560, 450, 1.35, tree(crop, crop)))),
  fronds(),
  layer("card-dawning", [130, 680, 1240, 1790].map((x, n) => placed(x, 700, 2.7, gorilla(SEAT_COLOURS[n], { drumming: n % 2 === 1 })))),
];

const crown = () => inked(2, shape("M-15-47L-20-66L-8-57L0-71L8-57L20-66L15-47Q0-52-15-47Z", GOLD));

/** @param {{ winners: string[], bananas: number }} facts @param {import("../types.js").Kit} kit */
export function messiah({ winners, bananas }, { colourOf }) {
  const size = Math.min(5.8, 16 / winners.length);
  const winner = (/** @type {string} */ seat, /** @type {number} */ n) =>
    placed(960 + (n - (winners.length - 1) / 2) * size * 100, 780 - size * 50, size, gorilla(colourOf(seat), { drumming: true }), crown());
  return [
    sky("#c96a1a", "#f6b93b 45%", "#fff0a8"),
    rays(960, 430, "#fffbe055"),
    glow(960, 430, 620, "#fffbe0"),
    layer("", canopy(600, "#5aa04c"), canopy(700, "#2c7a44"), [360, 1560].map((x) => placed(x, 640, 3.6, basket(bananas)))),
    falling(20, banana),
    fronds(),
    layer("card-dawning", winners.map(winner)),
  ];
}
