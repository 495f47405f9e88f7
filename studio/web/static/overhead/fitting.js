// Fits words to their box and never cuts them. A style sheet gives each `.fitted` element its largest box.

// Each way of setting the words is tried down to its share of the full size, before the next is.
const SETTINGS = Object.entries({ line: 0.65, lines: 0.4, broken: 0.1 });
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
  delete box.dataset.set;
  if (!overflows(box)) return;
  let large = parseFloat(getComputedStyle(box).fontSize);
  let small = large;
  for (const [setting, share] of SETTINGS) {
    box.dataset.set = setting;
    small = large * share;
    if (fitsAt(box, small)) break;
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
