// Where everything stands in the clearing, in the stage's pixels.

import { seatColour } from "../../art/seat-colours.js";
import { el, svg } from "../../dom.js";

export const STALL = { width: 330, height: 160, gap: 18, y: 858 };
const AROUND_TRUNK = [[-112, 168], [112, 168], [-224, 160], [224, 160], [0, 178]];

const seatIndex = (scene, seat) => scene.seats.findIndex((each) => each.seat === seat);
export const colourOf = (scene, seat) => seatColour(scene.seats.map((each) => each.seat), seat);
export const plus = ([x, y], [dx, dy]) => [x + dx, y + dy];
export const between = ([x, y], [toX, toY]) => [toX - x, toY - y];

export const treeSpot = (scene, tree) => [386 + 574 * scene.trees.findIndex(({ number }) => number === tree), 368];

export function stallSpot(scene, seat) {
  return [960 + (seatIndex(scene, seat) - (scene.seats.length - 1) / 2) * (STALL.width + STALL.gap), STALL.y];
}

export const basketSpot = (scene, seat) => plus(stallSpot(scene, seat), [52, 30]);
export const animalSpot = (scene, seat) => plus(stallSpot(scene, seat), [-30, 38]);

/** The sloth chooses last, so it takes the last place and nobody has to make room. */
export function gorillaSpot(scene, seat) {
  const { tree } = scene.seats[seatIndex(scene, seat)];
  if (!tree) return plus(stallSpot(scene, seat), [-110, 22]);
  const pickers = scene.seats.filter((each) => each.tree === tree).sort((a, b) => (a.animal === "sloth") - (b.animal === "sloth"));
  return plus(treeSpot(scene, tree), AROUND_TRUNK[pickers.findIndex((each) => each.seat === seat)]);
}

export function cardSpot(scene, seat) {
  const { tree } = scene.cards.find((card) => card.seat === seat);
  const row = scene.cards.filter((card) => card.tree === tree);
  return plus(treeSpot(scene, tree), [(row.findIndex((card) => card.seat === seat) - (row.length - 1) / 2) * 110, 312]);
}

/** Words centred on x, and fitted to `width`. */
export function sign(words, [x, y], width, kind, colour, attributes) {
  const text = el("span", { class: "fitted", ...attributes }, words);
  if (colour) text.style.background = colour;
  return svg("foreignObject", { x: x - width / 2, y: y - 50, width, height: 100 }, el("div", { class: `sign ${kind}` }, text));
}
