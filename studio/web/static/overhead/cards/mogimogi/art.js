// Mogimogi Gorilla's drawings, by the names that its cards ask for.

import { animal, basket, card, gorilla, tree } from "../../../art/mogimogi.js";
import { placed, times, turned } from "../../../art/pen.js";
import { seatColour } from "../../../art/seat-colours.js";
import { framed } from "../scenery.js";
import { backdrop, bystanders, fanfare, grove, messiah, nightfall, poster, shortage } from "./scenes.js";

/** Cards spread as in a hand. @param {(string | null)[]} kinds */
const fan = (kinds) =>
  kinds.map((kind, n) => placed(0, 150, 1, turned((n - (kinds.length - 1) / 2) * 16, placed(0, -150, 1, card(kind)))));

/** @type {import("../types.js").Art} */
export const ART = {
  seatColour,
  backdrop,
  poster,
  nightfall,
  fanfare,
  bystanders,
  scenes: { grove, messiah, shortage },
  figures: {
    gorilla: (_, colour = "#8e9aa8") => framed(124, 124, placed(0, 2, 1, gorilla(colour))),
    animal: ({ kind }) => framed(118, 118, animal(kind)),
    basket: () => framed(112, 112, basket(9)),
    hand: () => framed(190, 170, fan([null, "monkey"])),
    cards: ({ kind, count }) => framed(160, 165, fan(times(count, () => kind))),
    trees: ({ trees }) => framed(680, 560, trees.map((/** @type {number} */ crop, /** @type {number} */ n) =>
      placed((n - (trees.length - 1) / 2) * 205, n % 2 ? -30 : 110, n % 2 ? 1.05 : 0.7, tree(crop, crop)))),
  },
};
