// Two things on Seifukuou's map that only its own side sees: an adviser's suggestion, and a covered ambusher.

import { INK, box, disc, group, line, placed, shape, turned } from "../art/pen.js";

/** @typedef {Record<string, [number, number]>} Spots The centre of each square. */
/** @typedef {{ unit: { at: string }, manner: string }} Piece */

const ADVICE = "#3ff0ff";
const DEGREES = { N: 0, E: 90, S: 180, W: 270 };
const DOTS = { "stroke-dasharray": "1 26" };

/**
 * A ring on the square in question. A move also has a dotted route, and a point that shows its facing.
 * @param {{ route: string[], upward: keyof DEGREES | null }} advice
 * @param {Spots} spots
 */
export function suggestion({ route, upward }, spots) {
  const goal = route[route.length - 1];
  const [from, ...rest] = route.map((at) => spots[at]);
  const edge = from.map((each, axis) => (each + (rest[0] ?? from)[axis]) / 2); // The unit stays uncovered.
  const path = `M${[edge, ...rest].join("L")}`;
  const ring = (/** @type {string} */ stroke, /** @type {number} */ width) =>
    disc(0, 0, 48, "none", { stroke, "stroke-width": width });
  const point = shape("M-24-48L0-80L24-48Z", ADVICE, { stroke: INK, "stroke-width": 5 });
  return group(
    { class: "suggested", "data-at": goal },
    route.length > 1 && [line(path, INK, 24, DOTS), line(path, ADVICE, 16, DOTS)],
    placed(...spots[goal], 1, ring(INK, 18), ring(ADVICE, 10), upward && turned(DEGREES[upward], point)),
  );
}

/** @param {Piece} piece @param {Piece[]} pieces */
const sharesSquare = (piece, pieces) =>
  pieces.some(
    (other) => other.unit.at === piece.unit.at && (other.manner === "hidden") !== (piece.manner === "hidden"),
  );

/**
 * A unit and the ambusher under it each shrink into a corner of their square.
 * @param {SVGElement} drawing
 * @param {Piece} piece
 * @param {Piece[]} pieces
 * @param {Spots} spots
 */
export function shared(drawing, piece, pieces, spots) {
  if (!sharesSquare(piece, pieces)) return drawing;
  const [x, y] = spots[piece.unit.at];
  const [shift, scale] = piece.manner === "hidden" ? [26, 0.56] : [-16, 0.72];
  return placed(x + shift, y + shift, scale, placed(-x, -y, 1, drawing));
}

/** @param {Piece[]} pieces @param {Spots} spots */
export const ambusherTargets = (pieces, spots) =>
  pieces
    .filter(({ manner }) => manner === "hidden")
    .map((piece) => {
      const [x, y] = spots[piece.unit.at];
      const size = sharesSquare(piece, pieces) ? 46 : 100;
      const tap = { class: "square", "data-tap": `ambusher:${piece.unit.at}` };
      return box(x + 50 - size, y + 50 - size, size, size, 0, "none", tap);
    });
