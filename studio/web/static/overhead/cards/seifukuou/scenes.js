// Seifukuou's landscapes: the hosts at dawn, the God of Fate by night, and a victory.

import { GOLD, box, disc, group, placed, scatter, times, turned } from "../../../art/pen.js";
import { ARMS, emblem, figure } from "../../../art/seifukuou.js";
import { falling, glow, layer, rays, ridge, sky } from "../scenery.js";
import { banner, die, godOfFate, keep, swords, tent } from "./props.js";

/** @typedef {import("./props.js").Side} Side */

const stars = () =>
  times(110, (/** @type {number} */ n) => disc(scatter(n, 11) * 1920, scatter(n, 12) ** 2 * 620, 1 + scatter(n, 13) * 1.8, "#fff", { opacity: 0.6 }));

/** @param {string} stone @param {number} y */
const keeps = (stone, y) => [placed(210, y, 0.8, keep("spalcia", stone)), placed(1710, y, 0.8, keep("gaias", stone))];

/** An army that stands on the left and looks right, with its front rank at y = 0. @param {Side} side */
function host(side) {
  const rank = (/** @type {string} */ kind, /** @type {number} */ count, /** @type {number} */ y, /** @type {number} */ size) =>
    times(count, (/** @type {number} */ n) =>
      placed(20 + n * size * 58, y + scatter(n, y) * 14, `${kind.endsWith("cavalry") ? -size : size} ${size}`, figure(side, kind)));
  return group({},
    [110, 350, 590].map((x, n) => placed(x, n * 26 - 330, 0.62, banner(side))),
    rank("light_infantry", 8, -150, 1.7), rank("heavy_infantry", 6, -80, 2.2),
    rank("heavy_cavalry", 4, 16, 2.8));
}

/** @param {Side} left @param {Side} right @param {number} y @param {(side: Side) => unknown} [leader] */
const hosts = (left, right, y, leader = () => null) => [
  layer("card-from-left", placed(0, y, 1, host(left), leader(left))),
  layer("card-from-right", placed(1920, y, "-1 1", host(right), leader(right))),
];

export const poster = () => [
  sky("#120e2e", "#3a1f52 30%", "#b5483f 58%", "#ffb454 76%"),
  layer("", stars()),
  rays(960, 760, "#ffd98a30"),
  glow(960, 760, 640, "#ffe3a0cc"),
  layer("card-dawning", disc(960, 760, 130, "#fff3c8")),
  layer("", ridge(830, 110, "#6b2f4a"), keeps("#33193a", 650), ridge(930, 90, "#24122c")),
  ...hosts("spalcia", "gaias", 1000, (side) => placed(730, -40, 4.2, figure(side, "king"))),
];

export const nightfall = () => [
  sky("#05061a", "#161a4a 55%", "#3f3a78 85%"),
  layer("", stars()),
  glow(960, 740, 420, "#aab4ff88"),
  layer("card-dawning", placed(960, 730, 3, emblem("gaias", "#fff3c8"))),
  layer("", ridge(880, 110, "#232457"), keeps("#14143a", 690), ridge(990, 60, "#0c0c24")),
  glow(560, 990, 260, "#ff9d3c77"),
  glow(1360, 990, 260, "#ff9d3c77"),
  layer("", [[130, 1000, 1.2], [760, 990, 1], [390, 1040, 1.7]].map(([x, y, size]) =>
    [placed(x, y, size, tent("spalcia")), placed(1920 - x, y, size, tent("gaias"))])),
];

export const fanfare = () => [
  sky("#1a0e22", "#4d2544"),
  glow(0, 800, 1200, ARMS.spalcia.main),
  glow(1920, 800, 1200, ARMS.gaias.main),
  rays(960, 720, "#ffffff26"),
  glow(960, 720, 380, "#fff0b8"),
  layer("card-from-left", placed(380, 820, "-7.5 7.5", figure("spalcia", "heavy_cavalry"))),
  layer("card-from-right", placed(1540, 820, 7.5, figure("gaias", "heavy_cavalry"))),
  layer("card-float", placed(960, 730, 4.6, swords())),
];

/** @param {Side} side */
const sentry = (side) => [placed(84, 520, 0.9, banner(side)), placed(116, 990, 3, figure(side, "heavy_infantry"))];

export const bystanders = () => [
  layer("card-from-left", sentry("spalcia")),
  layer("card-from-right", placed(1920, 0, "-1 1", sentry("gaias"))),
];

export const backdrop = () => [
  sky("#120e2e", "#35204f 45%", "#a8483f 80%", "#f0a050"),
  layer("", stars(), ridge(880, 170, "#4d2544"), keeps("#24122c", 800), ridge(1040, 90, "#1a0e22")),
];

/** @param {{ side: Side }} facts */
export const colours = ({ side }) => [
  sky(ARMS[side].dark, ARMS[side].main),
  rays(960, 620, "#ffffff22"),
  layer("", ridge(940, 150, ARMS[side].dark), ridge(1050, 80, "#1a0e22")),
  layer("card-float", [150, 1770].map((x) => placed(x, 330, 1.6, banner(side)))),
];

export const fate = () => [
  sky("#07071c", "#1c1c4a 55%", "#5a3560 80%"),
  layer("", stars()),
  rays(960, 270, "#aab4ff18"),
  glow(960, 270, 560, "#8f9bff88"),
  layer("", placed(960, 270, 0.95, godOfFate()), ridge(800, 100, "#1d1636")),
  glow(690, 450, 190, "#ff8f7a99"),
  glow(1230, 450, 190, "#8fc1ff99"),
  layer("card-float",
    placed(690, 460, 1.5, turned(-18, die("spalcia", [[-1, -1], [0, 0], [1, 1], [1, -1], [-1, 1]]))),
    placed(1230, 460, 1.5, turned(22, die("gaias", [[-1, -1], [0, 0], [1, 1]])))),
  layer("", box(0, 790, 1920, 300, 0, "#150f1f")),
  layer("card-from-left", placed(-90, 770, 0.85, host("spalcia")), placed(500, 690, 3.2, figure("spalcia", "king"))),
  layer("card-from-right", placed(2010, 770, "-0.85 0.85", host("gaias")), placed(1420, 690, 3.2, figure("gaias", "king"))),
];

/** @param {{ side: Side }} facts */
export const triumph = ({ side }) => [
  sky(ARMS[side].dark, ARMS[side].main, "#ffb454"),
  rays(960, 430, "#ffe9a040"),
  glow(960, 430, 600, "#fff0b8"),
  layer("", ridge(720, 120, ARMS[side].dark), box(0, 790, 1920, 300, 0, "#150f1f")),
  ...hosts(side, side, 730),
  layer("card-dawning", placed(960, 500, 9, figure(side, "king"))),
  falling(30, (n) => box(-9, -5, 18, 10, 2, [GOLD, "#fffaf0", ARMS[side].light][n % 3])),
];
