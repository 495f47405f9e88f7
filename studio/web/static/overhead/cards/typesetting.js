// Makes a card's words, with the places where a line may end, and the boxes that fitting.js fits them to.

import { el } from "../../dom.js";
import { say } from "../../page.js";

// Japanese has no spaces. A line may end after punctuation, or where kana give way to a new word.
const PHRASE_END = /(?<=[、。！？・／：])(?![」』）])|(?<=[\p{sc=Hiragana}）」』])(?<![おご])(?=[^\p{sc=Hiragana}、。！？・」』）ー])/u;

/** @param {string} tag @param {string} name @param {import("./types.js").Text} text */
export function words(tag, name, text) {
  const phrases = String(say(text)).split(PHRASE_END);
  return say(text) !== "" && el(tag, { class: name }, phrases.flatMap((phrase) => [phrase, el("wbr")]));
}

/**
 * The style sheet gives the box its size, and sizes what is in it in ems.
 * @param {string} name @param {unknown} children
 * @param {string} [peers] Boxes with the same peers end up with type of one size.
 * @returns {HTMLElement}
 */
export const fitted = (name, children, peers) =>
  el("div", { class: `card-fit ${name}`, "data-peers": peers }, el("div", {}, children));
