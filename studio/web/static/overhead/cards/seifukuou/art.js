// Seifukuou's drawings, by the names that its cards ask for.

import { GOLD, INK, box, label, outlined, oval, placed, turned } from "../../../art/pen.js";
import { ARMS, castle, centre, emblem, figure, piece, terrain } from "../../../art/seifukuou.js";
import { svg } from "../../../dom.js";
import { framed } from "../scenery.js";
import { continent } from "./continent.js";
import { adviser, arrow, banner, coins, die, hourglass, swords, thicket } from "./props.js";
import { backdrop, bystanders, colours, fanfare, fate, nightfall, poster, triumph } from "./scenes.js";

/** @typedef {import("./props.js").Side} Side */

/** @param {unknown[]} children */
const small = (...children) => framed(112, 112, children);

/** Only this much of the land shows, or a river would run over its edge.
 * @param {number} x @param {number} y @param {number} width @param {number} height @param {Element} land */
const within = (x, y, width, height, land) => svg("svg", { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` }, land);

/** @param {Side} side @param {string} kind @param {string} facing */
const standing = (side, kind, facing) => piece({ side, kind, facing, number: 0 });

/** @param {{ looks: string[][], castles: Record<string, string>, units: any[] }} facts */
function field({ looks, castles, units }) {
  const on = (/** @type {string} */ square, /** @type {Element} */ drawn) => placed(centre(square)[0], centre(square)[1], 1, drawn);
  return framed(1160, 1360,
    box(-574, -674, 1148, 1348, 18, "#3b2a18", { stroke: GOLD, "stroke-width": 8 }),
    placed(-550, -650, 1,
      within(0, 0, 1100, 1300, terrain(looks)),
      Object.entries(castles).map(([side, square]) => on(square, castle(side))),
      units.map((unit) => on(unit.at, piece(unit)))));
}

/** A defender that faces north, attacked from its side and from behind. @param {{ flank: number, rear: number }} facts */
function battle({ flank, rear }) {
  const bonus = (/** @type {number} */ value, /** @type {number} */ x, /** @type {number} */ y) => label(`+${value}`, x, y, 46, GOLD, outlined(9));
  return framed(320, 320,
    box(-157, -157, 314, 314, 6, "#3b2a18", { stroke: GOLD, "stroke-width": 2.4 }),
    placed(-150, -150, 1, terrain([0, 1, 2].map(() => ["plain", "plain", "plain"]))),
    placed(0, 0, 0.9, standing("gaias", "heavy_infantry", "N")),
    placed(-100, 0, 0.9, standing("spalcia", "light_cavalry", "E")),
    placed(0, 100, 0.9, standing("spalcia", "light_infantry", "N")),
    bonus(flank, -100, -68), bonus(rear, 84, 100),
    placed(62, -104, 0.5, turned(-14, die("spalcia", [[-1, -1], [1, 1], [1, -1], [-1, 1]]))),
    placed(112, -84, 0.5, turned(18, die("gaias", [[-1, 1], [1, -1]]))));
}

/** An army with no losses shows its device. @param {{ side: Side, kinds: string[] }} facts */
function fallen({ side, kinds }) {
  if (!kinds.length) return small(placed(0, 0, 1.5, emblem(side)));
  const across = Math.min(kinds.length, Math.ceil(Math.sqrt(kinds.length * 2)));
  const down = Math.ceil(kinds.length / across);
  return framed(Math.max(across, 2.4) * 90, down * 96, kinds.map((kind, n) => {
    const row = Math.floor(n / across);
    const x = (n % across) - (Math.min(across, kinds.length - row * across) - 1) / 2;
    return placed(x * 90, (row - (down - 1) / 2) * 96, 1, turned(n % 2 ? 14 : -14, figure(side, kind)));
  }));
}

/** @type {import("../types.js").Art} */
export const ART = {
  seatColour: (_, seat) => ARMS[/** @type {Side} */ (seat)].main,
  backdrop,
  poster,
  nightfall,
  fanfare,
  bystanders,
  scenes: { colours, continent, fate, triumph },
  figures: {
    field,
    battle,
    fallen,
    unit: ({ side, kind }) => framed(90, 96, figure(side, kind)),
    adviser: ({ side }) => framed(90, 96, adviser(side)),
    castle: ({ side }) => framed(136, 136, castle(side)),
    ground: ({ look }) => small(placed(-150, -50, 1, within(100, 0, 100, 100, terrain([[look, look, look]])))),
    approach: ({ behind }) => small(
      placed(behind ? 0 : 20, behind ? -16 : 4, 0.66, standing("gaias", "heavy_infantry", "N")),
      behind ? placed(0, 12, 1, arrow()) : placed(-8, 4, 1, turned(90, arrow()))),
    ambush: () => small(placed(0, -2, 1.1, figure("spalcia", "light_infantry")), thicket()),
    reserve: () => small(
      placed(0, -46, 0.2, banner("gaias")),
      placed(25, 22, 0.8, figure("gaias", "heavy_cavalry")),
      placed(-22, 28, 0.8, figure("gaias", "light_cavalry"))),
    gold: () => small(coins()),
    clash: () => small(swords()),
    hourglass: () => small(hourglass()),
    toppled: () => small(oval(0, 42, 48, 7, INK, { opacity: 0.6 }), placed(2, 4, 1.1, turned(-38, figure("spalcia", "king")))),
  },
};
