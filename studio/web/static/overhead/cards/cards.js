// Draws a full-frame card: one page of the titles, the story, the rules, the result and the like.

import { el } from "../../dom.js";
import { say } from "../../page.js";

/** @typedef {{ en: string, ja: string }} Text */

/**
 * @param {{ kind: string, heading: Text, lines: Text[] }} card
 * @param {{ game: string, title: string, look: object, moving: boolean }} show
 * @returns {HTMLElement}
 */
export function drawCard(card, { game, moving }) {
  const lines = card.lines.map((line) => el("p", {}, say(line)));
  const marks = { class: "full-card", "data-kind": card.kind, "data-game": game, "data-moving": moving };
  return el("div", marks, el("h1", {}, say(card.heading)), lines);
}
