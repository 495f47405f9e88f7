// Fits words to their box and never cuts them. A style sheet gives each box its largest size.
// A `.fitted` box holds its own words. A card's `.card-fit` holds them in its one child, sized in ems.

// Each way of setting the words is tried down to its share of the full size, before the next is.
const NAME_SETTINGS = { line: 0.65, lines: 0.4, broken: 0.1 };
const CARD_SETTINGS = { lines: 0.55, broken: 0.1 };
const HALVINGS = 7;
const BALANCED = ".card-line, .card-heading, [data-layout=lineup] .card-note";

/** Names are drawn again at every beat, and a search is slow enough to hold up the beat's motion.
 * @type {Map<string, { setting: string, size: number }>} */
const found = new Map();

/** @param {ParentNode} within @param {string} selector */
const all = (within, selector) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {HTMLElement} words */
const sizeOf = (words) => parseFloat(getComputedStyle(words).fontSize);

/** The nearest to `bad` that still works. @param {number} good @param {number} bad @param {(value: number) => boolean} works */
function limit(good, bad, works) {
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (good + bad) / 2;
    if (works(middle)) good = middle;
    else bad = middle;
  }
  works(good);
}

/** @param {HTMLElement} words @param {Record<string, number>} settings @param {() => boolean} tooTall */
function fit(words, settings, tooTall) {
  const fits = () => words.scrollWidth <= words.clientWidth && !tooTall();
  /** @param {number} size */
  function fitsAt(size) {
    words.style.fontSize = `${Math.floor(size * 2) / 2}px`; // The browser makes a font anew for each new size.
    return fits();
  }
  words.style.fontSize = "";
  delete words.dataset.set;
  if (fits()) return;
  const full = sizeOf(words);
  const key = JSON.stringify([words.textContent, words.parentElement?.className, words.clientWidth, full]);
  const known = found.get(key);
  if (known) words.dataset.set = known.setting;
  if (known && fitsAt(known.size)) return;
  let small = full;
  for (const [setting, share] of Object.entries(settings)) {
    words.dataset.set = setting;
    small = full * share;
    if (fitsAt(small)) break;
  }
  limit(small, full, fitsAt);
  found.set(key, { setting: String(words.dataset.set), size: sizeOf(words) });
}

/** Narrows a paragraph until its lines are of a length, with no word left alone. @param {HTMLElement} line */
function balance(line) {
  const { offsetWidth: width, offsetHeight: height } = line;
  if (height < sizeOf(line) * 2) return;
  limit(width + 1, width / 2, (narrower) => {
    line.style.maxWidth = `${Math.ceil(narrower)}px`;
    return line.offsetHeight <= height && line.scrollWidth <= line.clientWidth;
  });
}

/** @param {HTMLElement} card */
function fitCard(card) {
  const lines = all(card, BALANCED);
  for (const line of lines) line.style.maxWidth = "";
  for (const box of all(card, ".card-fit")) {
    const words = /** @type {HTMLElement} */ (box.firstElementChild);
    fit(words, CARD_SETTINGS, () => words.offsetHeight > box.clientHeight);
  }
  for (const name of new Set(all(card, "[data-peers]").map((box) => box.dataset.peers))) {
    const peers = all(card, `[data-peers="${name}"] > *`);
    const size = Math.min(...peers.map(sizeOf));
    for (const words of peers) words.style.fontSize = `${size}px`;
  }
  lines.forEach(balance);
}

/** Call it once the words are on the page. @param {ParentNode} within */
export function fitWords(within) {
  for (const box of all(within, ".fitted")) fit(box, NAME_SETTINGS, () => box.scrollHeight > box.clientHeight + 1);
  all(within, ".full-card").forEach(fitCard);
}

document.fonts.addEventListener("loadingdone", () => {
  found.clear();
  fitWords(document);
});
