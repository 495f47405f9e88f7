// What Seifukuou's cards draw that the board has no piece for.

import { BARE, GOLD, INK, box, disc, group, inked, line, oval, pair, placed, rod, shade, shape, times, turned } from "../../../art/pen.js";
import { ARMS, emblem } from "../../../art/seifukuou.js";

/** @typedef {keyof typeof ARMS} Side */

const [STEEL, SKIN, IVORY, WOOD] = ["#e3e9ef", "#f5c9a0", "#fffaf0", "#8a5a2c"];

/** A scholar with a scroll, the size of a soldier. @param {Side} side */
export function adviser(side) {
  const arms = ARMS[side];
  return inked(2.4,
    shape("M-27 31Q-27 7-11 3H11Q27 7 27 31Q0 39-27 31Z", arms.dark),
    shape("M-12 3L0 22L12 3Z", IVORY),
    oval(0, -6, 13, 15, SKIN),
    shape("M-4 7L0 19L4 7Z", "#4a2a14", { "stroke-width": 1.4 }),
    pair(() => [line("M1 3Q7 1 10 7", "#4a2a14", 2.2), disc(6, -6, 4.6, "#fff", { "stroke-width": 1.4 }), disc(6, -6, 1.7, INK, BARE)]),
    shape("M-15-14L-12-37Q0-44 12-37L15-14Q0-19-15-14Z", arms.main),
    line("M-13-19Q0-23 13-19", GOLD, 2.6),
    placed(0, -31, 0.22, emblem(side)),
    box(-19, 19, 38, 17, 1, "#f1dcae"),
    line("M-12 31Q-4 20 3 28T12 24", arms.main, 1.8),
    pair(() => [box(17, 16, 6, 23, 3, "#d9b877"), disc(24, 28, 4.6, SKIN)]));
}

/** It hangs from (0, 0), 110 wide, on a pole 520 long. @param {Side} side */
export const banner = (side) =>
  inked(4,
    rod("M0-30V520", WOOD, 7),
    shape("M0-66L11-32L0-22L-11-32Z", GOLD),
    shape("M-55 0H55V200L0 160L-55 200Z", ARMS[side].main),
    shade("M24 0H55V200L24 178Z", 0.16),
    line("M-44 12V178L0 146L44 178V12", GOLD, 3),
    placed(0, 72, 1.25, emblem(side)),
    rod("M-64 0H64", GOLD, 5));

/** Seen from afar, with its foot at (0, 0). @param {Side} side @param {string} stone */
export function keep(side, stone) {
  const tower = (/** @type {number} */ x, /** @type {number} */ height) => placed(x, -height, 1,
    box(-19, 0, 38, height, 0, stone),
    shape("M-26 0L0-52L26 0Z", ARMS[side].dark),
    box(-4, 16, 8, 18, 4, "#ffd27a"));
  return group({},
    shape("M-260 330L-170 110L-120 60L-104 0H104L126 70L180 120L270 330Z", stone),
    box(-80, -62, 160, 64, 0, stone),
    tower(-78, 100), tower(78, 100), tower(-32, 136), tower(22, 180),
    line("M22-230v-44", stone, 3),
    shape("M23-274h48l-12 11l12 11H23Z", ARMS[side].main));
}

/** Lit from within, with its foot at (0, 0). @param {Side} side */
export const tent = (side) =>
  inked(3,
    line("M0-112v-36", WOOD, 4),
    shape("M2-148h34l-8 8l8 8H2Z", ARMS[side].main),
    shape("M-78 0L-64-62H64L78 0Z", "#a99f96"),
    shape("M0-116Q24-78 74-60H-74Q-24-78 0-116Z", ARMS[side].dark),
    shape("M-26 0Q-6-24 0-56Q6-24 26 0Z", "#ffd27a"));

/** About 90 wide. @param {Side} side @param {number[][]} pips */
export const die = (side, pips) =>
  inked(3,
    box(-44, -44, 88, 88, 16, ARMS[side].main, { stroke: IVORY }),
    shade("M-40 28H28V-40Q42-40 42-26V28Q42 42 28 42H-26Q-40 42-40 28Z", 0.16),
    ...pips.map(([x, y]) => disc(x * 22, y * 22, 8, IVORY, BARE)));

export const swords = () =>
  inked(2.4, pair(() => [turned(42,
    shape("M-6 22V-46L0-58L6-46V22Z", STEEL), shade("M0-58L6-46V22H0Z"),
    rod("M0 26V42", WOOD, 5), rod("M-15 23H15", GOLD, 4), disc(0, 46, 5, GOLD))]));

export function coins() {
  const pile = (/** @type {number} */ count) => times(count, (/** @type {number} */ n) =>
    placed(0, n * -9, 1, shape("M-19 0V7Q0 19 19 7V0Z", "#c8962a"), oval(0, 0, 19, 7, GOLD)));
  return inked(2, placed(-4, 14, 1, pile(7)), placed(-28, 30, 1, pile(4)), placed(26, 32, 1, pile(3)));
}

export const hourglass = () =>
  inked(2.4,
    shape("M-24-38Q-26-12-4 0Q-26 12-24 38H24Q26 12 4 0Q26-12 24-38Z", "#d8eef8"),
    shape("M-17-18H17Q12-7 0-1Q-12-7-17-18ZM-22 37Q-12 20 0 16Q12 20 22 37Z", "#e2a93c", BARE),
    line("M0 0V18", "#e2a93c", 2),
    pair(() => [rod("M31-40V40", WOOD, 3)]),
    box(-37, -47, 74, 10, 4, WOOD), box(-37, 37, 74, 10, 4, WOOD));

export const thicket = () =>
  inked(2.2,
    shape("M-48 44Q-58 20-38 14Q-36-2-18 8Q-4 0 6 9Q26-4 36 13Q58 18 48 44Z", "#2e7a3c"),
    line("M-34 28q6-8 13-2M-4 32q7-9 14-1M24 24q6-6 12 0", "#6fbf5e", 2.4));

/** It points up, with its tip at (0, 0). */
export const arrow = () => inked(2.4, shape("M0 0L20 22H8V44H-8V22H-20Z", GOLD));

/** The God of Fate, hooded, with the eyes at (0, 0). */
export function godOfFate() {
  const [robe, fold, pale] = ["#4a4f96", "#33366f", "#dfe4ff"];
  return group({},
    disc(0, 0, 200, "none", { stroke: GOLD, "stroke-width": 5, opacity: 0.8 }),
    times(24, (/** @type {number} */ n) => turned(n * 15, line(`M0-214v${n % 2 ? -14 : -30}`, GOLD, 4, { opacity: 0.7 }))),
    shape("M0-168Q96-130 116 10Q122 70 200 110Q330 180 400 560H-400Q-330 180-200 110Q-122 70-116 10Q-96-130 0-168Z", robe),
    pair(() => [shape("M112 80Q190 260 170 560H240Q240 260 112 80Z", fold)]),
    shape("M0-108Q70-70 78 20Q60 100 0 110Q-60 100-78 20Q-70-70 0-108Z", "#141230"),
    shape("M-66 44Q-30 56 0 36Q30 56 66 44Q76 190 0 320Q-76 190-66 44Z", pale),
    line("M-30 110Q-26 190-6 250M30 110Q26 170 14 210M0 100V180", "#a9b1e6", 4),
    pair(() => [
      shape("M0 36Q50 34 84 92Q36 84 0 56Z", "#fff"),
      shape("M14-4Q34-22 56-12Q38 6 14-4Z", "#ffe9a0"),
      shape("M150 330Q210 300 262 318L372 286Q392 296 372 312L300 362Q230 392 160 384Z", pale),
      shape("M110 300Q150 290 176 304Q200 370 170 470Q110 420 110 300Z", fold),
    ]));
}
