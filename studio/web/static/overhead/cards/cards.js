// Draws a full-frame card: one page of the titles, the story, the rules, the result and the like.
// It keeps to what Chromium 103 has, for OBS.

import { el } from "../../dom.js";
import { LAYOUTS, layoutOf } from "./layouts.js";
import { ART as mogimogi } from "./mogimogi/art.js";
import { glow, rays, sky, styled } from "./scenery.js";
import { ART as seifukuou } from "./seifukuou/art.js";

/** @type {Record<string, import("./types.js").Art>} */
const GAMES = { seifukuou, mogimogi };

const spotlight = () => [sky("#0b1020", "#1d2a4a"), rays(960, 1080, "#ffffff10"), glow(960, 1080, 900, "#5f86d866")];

/** @type {import("./types.js").Art} */
const PLAIN = {
  seatColour: () => "#5f86d8",
  backdrop: spotlight,
  poster: spotlight,
  nightfall: spotlight,
  fanfare: spotlight,
  bystanders: () => [],
  scenes: {},
  figures: {},
};

/**
 * @param {import("./types.js").Card} card
 * @param {{ game: string, title?: unknown, look: import("./types.js").Look, moving: boolean }} show
 * @returns {HTMLElement} It fills the stage. Its words have yet to be fitted.
 */
export function drawCard(card, { game, look, moving }) {
  const art = GAMES[game] ?? PLAIN;
  const colourOf = (/** @type {string | null} */ seat) => (seat === null ? undefined : art.seatColour(card.seats, seat));
  const kit = { art, look, colourOf };
  const layout = layoutOf(card);
  const marks = {
    class: "full-card",
    "data-kind": card.kind,
    "data-layout": layout,
    "data-art": game,
    "data-few": card.items.length <= 3,
    "data-columns": card.kind === "cast" && Math.ceil(card.items.length / 10),
    "data-moving": moving,
  };
  return styled(el("div", marks, LAYOUTS[layout](card, kit)), { seat: colourOf(card.seat) });
}
