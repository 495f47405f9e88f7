// Fits words to their box and never cuts them. A style sheet gives each `.fitted` element its largest box.

const LEAST_ON_ONE_LINE = 0.7; // Of the full size. Below that, more lines read better.
const SMALLEST_PIXELS = 4;
const HALVINGS = 7;

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1;

/** @param {HTMLElement} box @param {number} size */
function fitsAt(box, size) {
  box.style.fontSize = `${size}px`;
  return !overflows(box);
}

/** @param {HTMLElement} box */
function fit(box) {
  box.style.fontSize = "";
  box.classList.remove("wrapped");
  if (!overflows(box)) return;
  let large = parseFloat(getComputedStyle(box).fontSize);
  let small = large * LEAST_ON_ONE_LINE;
  if (!fitsAt(box, small)) {
    box.classList.add("wrapped");
    small = SMALLEST_PIXELS;
  }
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (small + large) / 2;
    if (fitsAt(box, middle)) small = middle;
    else large = middle;
  }
  fitsAt(box, small);
}

/** @param {ParentNode} within */
export function fitWords(within) {
  for (const box of within.querySelectorAll(".fitted")) fit(/** @type {HTMLElement} */ (box));
}

document.fonts.addEventListener("loadingdone", () => fitWords(document));
