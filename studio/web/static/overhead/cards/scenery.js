// What every game's scenes are built from. Whatever moves has a layer of its own, so nothing is repainted.

import { scatter, shape, times } from "../../art/pen.js";
import { el, svg } from "../../dom.js";

/**
 * The page's security policy forbids a style attribute, but not this.
 * @template {HTMLElement | SVGElement} T
 * @param {T} node @param {Record<string, string | number | undefined>} variables
 */
export function styled(node, variables) {
  for (const [name, value] of Object.entries(variables)) {
    if (value !== undefined) node.style.setProperty(`--${name}`, String(value));
  }
  return node;
}

/** In the stage's own pixels. @param {string} motion @param {unknown[]} children @returns {SVGElement} */
export const layer = (motion, ...children) =>
  svg("svg", { class: `card-layer ${motion}`, viewBox: "0 0 1920 1080" }, children);

/** What is drawn round (0, 0). @param {number} width @param {number} height @param {unknown[]} children */
export const framed = (width, height, ...children) =>
  svg("svg", { class: "card-figure", viewBox: `${-width / 2} ${-height / 2} ${width} ${height}` }, children);

/** @param {string[]} colours From the top down. */
export const sky = (...colours) => styled(el("div", { class: "card-layer card-sky" }), { colours: colours.join() });

/** @param {number} x @param {number} y @param {string} colour */
export const rays = (x, y, colour) => styled(el("div", { class: "card-rays" }), { x: `${x}px`, y: `${y}px`, colour });

/** @param {number} x @param {number} y @param {number} reach @param {string} colour */
export const glow = (x, y, reach, colour) =>
  styled(el("div", { class: "card-layer card-glow" }), { x: `${x}px`, y: `${y}px`, reach: `${reach}px`, colour });

/** Small things that drift down the frame. @param {number} count @param {(n: number) => unknown} draw */
export const falling = (count, draw) =>
  el("div", { class: "card-layer" }, times(count, (/** @type {number} */ n) =>
    styled(el("div", { class: "card-mote" }, framed(60, 60, draw(n))), {
      x: `${((n + scatter(n, 2)) / count) * 1860}px`,
      y: `${scatter(n, 3) * 640}px`,
      turn: `${scatter(n, 4) * 360}deg`,
      ahead: `${scatter(n, 5) * -12}s`,
    })));

/** A skyline of peaks across the frame. @param {number} level @param {number} height @param {string} fill */
export function ridge(level, height, fill) {
  const peak = (/** @type {number} */ n) => `L${n * 96 - 96} ${level - (scatter(n, level) * 0.6 + (n % 2) * 0.4) * height}`;
  return shape(`M-96 1100${times(23, peak).join("")}V1100Z`, fill);
}
