// Clocks on a page. The show sends only when each one ends, and the page moves it by the show's own time.

const TICK_MS = 200;
const ASK_AGAIN_MS = 60_000;

/** @typedef {{ ends_at: number | null, stopped_with: number }} Countdown */

/** @type {Map<Element, (now: number) => void>} */
const ticking = new Map();
let ahead = Date.now() / 1000 - performance.now() / 1000; // Until the show has told its time.

/** The show's time, in seconds since the epoch. */
export const showTime = () => performance.now() / 1000 + ahead;

/** @param {Countdown} countdown @param {number} now */
export const secondsLeft = (countdown, now) =>
  countdown.ends_at === null ? countdown.stopped_with : countdown.ends_at - now;

/** As in 2:05, with no sign. @param {number} seconds */
export function minutes(seconds) {
  const whole = Math.abs(Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * Calls `draw` now, and several times a second for as long as the node is on the page.
 * @template {Element} Node
 * @param {Node} node
 * @param {(node: Node, now: number) => void} draw
 */
export function ticks(node, draw) {
  ticking.set(node, (now) => draw(node, now));
  draw(node, showTime());
  return node;
}

async function askTheTime() {
  const asked = performance.now();
  const told = await fetch("/time").then(
    (response) => response.json().catch(() => null),
    () => null,
  );
  if (typeof told === "number") ahead = told - (asked + performance.now()) / 2000;
}

setInterval(() => {
  for (const [node, draw] of ticking) {
    if (node.isConnected) draw(showTime());
    else ticking.delete(node);
  }
}, TICK_MS);
setInterval(askTheTime, ASK_AGAIN_MS);
askTheTime();
