// Sets words as large as their box allows, so that none is ever cut.

import { el } from "../../dom.js";
import { say } from "../../page.js";

const STEP = 0.94;
const SMALLEST = 0.1;
const SPLIT_WORDS_BELOW = 0.55;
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

/** @param {HTMLElement} box @param {HTMLElement} inner */
function shrink(box, inner) {
  let scale = 1;
  for (; scale > SMALLEST; scale *= STEP) {
    inner.style.fontSize = `${scale}em`;
    inner.style.overflowWrap = scale < SPLIT_WORDS_BELOW ? "anywhere" : "normal";
    if (inner.offsetHeight <= box.clientHeight && inner.scrollWidth <= inner.clientWidth) break;
  }
  return scale;
}

/** Narrows a paragraph until its lines are of a length, with no word left alone. @param {HTMLElement} line */
function balance(line) {
  const height = line.offsetHeight;
  if (height < parseFloat(getComputedStyle(line).fontSize) * 2) return;
  let [narrow, wide] = [line.offsetWidth / 2, line.offsetWidth + 1];
  while (wide - narrow > 16) {
    const width = (narrow + wide) / 2;
    line.style.maxWidth = `${width}px`;
    if (line.offsetHeight > height || line.scrollWidth > line.clientWidth) narrow = width;
    else wide = width;
  }
  line.style.maxWidth = `${wide}px`;
}

/** @param {HTMLElement} card */
function fit(card) {
  const lines = /** @type {HTMLElement[]} */ ([...card.querySelectorAll(".card-line, .card-heading, [data-layout=lineup] .card-note")]);
  for (const line of lines) line.style.maxWidth = "";
  const boxes = /** @type {HTMLElement[]} */ ([...card.querySelectorAll(".card-fit")]).map((box) => {
    const inner = /** @type {HTMLElement} */ (box.firstElementChild);
    return { inner, peers: box.dataset.peers, scale: shrink(box, inner) };
  });
  for (const { inner, peers } of boxes.filter((box) => box.peers)) {
    inner.style.fontSize = `${Math.min(...boxes.filter((box) => box.peers === peers).map((box) => box.scale))}em`;
  }
  lines.forEach(balance);
}

/** Before the card is first painted, and again if the font was still on its way. @param {HTMLElement} card */
export function fitWhenShown(card) {
  const watcher = new ResizeObserver(async () => {
    if (!card.offsetWidth) return;
    watcher.disconnect();
    fit(card);
    if (document.fonts.status === "loading") await document.fonts.ready.then(() => fit(card));
    card.dataset.fitted = "";
  });
  watcher.observe(card);
}
