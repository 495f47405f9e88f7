// Tells a guest's meaning from their taps, on a page whose buttons change under the finger.

export const LOOK_FIRST = {
  en: "The order was still changing, so it was not given. Check it, and confirm again.",
  ja: "表示の更新中だったため、決定していません。内容を確かめて、もう一度決定してください。",
};
export const NOT_GIVEN = {
  en: "The link is back. Your order was not given, so confirm it again.",
  ja: "接続が戻りました。指示は届いていないので、もう一度決定してください。",
};
export const TAP_CUT_OFF = {
  en: "The link is back. Check whether your last tap counted.",
  ja: "接続が戻りました。直前のタップが反映されているか、確かめてください。",
};
export const COUNTED_ONCE = {
  en: "You tapped again before the answer came, so it counted once.",
  ja: "応答の前にもう一度タップされたため、1回として扱いました。",
};
const LONGEST_PRESS_MS = 1000;

/** @type {DOMRect | undefined} */
let lastPlace;
let press = Promise.resolve();

addEventListener("pointerdown", () => {
  press = new Promise((resolve) => {
    for (const end of ["click", "pointercancel"]) addEventListener(end, () => resolve(), { once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
});

/** A button that is redrawn under a finger loses the tap, or gives it to whatever takes its place. */
export const fingerLifted = () => press;

/** @param {MouseEvent} event @param {DOMRect | undefined} place */
const within = ({ clientX: x, clientY: y }, place) =>
  place !== undefined && x >= place.left && x <= place.right && y >= place.top && y <= place.bottom;

/**
 * By place, since a disabled button is told of no tap.
 * @param {MouseEvent} event
 * @param {Element | null} node
 */
export const isOn = (event, node) => within(event, node?.getBoundingClientRect());

/**
 * Whether a tap repeats the last one: quickly, or before that was answered. It goes by place, because the
 * first tap may have put another button there.
 * @param {MouseEvent & { target: Element }} event
 * @param {boolean} unanswered
 */
export function isDouble(event, unanswered) {
  const again = (event.detail > 1 || unanswered) && within(event, lastPlace);
  if (!again) lastPlace = event.target.closest("[data-tap], .confirm")?.getBoundingClientRect();
  return again;
}

/**
 * What Confirm would give, in a form that can be compared.
 * @param {{ prompt?: string, screen: { panel: { confirm?: { command: object } } } } | null} offer
 */
export function orderIn(offer) {
  const command = offer?.screen.panel.confirm?.command;
  return offer?.prompt && command ? JSON.stringify([offer.prompt, command]) : null;
}
