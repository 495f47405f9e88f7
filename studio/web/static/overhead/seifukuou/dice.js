// A side's die: waiting, rolling, or showing its face.

import { ARMS } from "../../art/seifukuou.js";
import { BARE, box, disc, group, inked, label, shade } from "../../art/pen.js";
import { el } from "../../dom.js";
import { icon, shift } from "../motion.js";

const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };
export const LANDING_MS = 700;
const LAND = [
  [shift(-70, -90, "rotate(-320deg) scale(1.5)"), shift(-12, 4, "rotate(-50deg) scale(1)"), shift(-5, -20, "rotate(14deg) scale(1.1)"), shift(0, 0, "rotate(0deg) scale(1)")],
  { duration: LANDING_MS, easing: "ease-out" },
];

function pips(face) {
  const pip = (place) => disc((place % 3) * 22 - 22, Math.floor(place / 3) * 22 - 23, face === 1 ? 13 : 8.5, "#fff", BARE);
  return group({ class: "pips" }, PIPS[face].map(pip));
}

export function die({ dice, rolling, landing }, side, thrown, motion) {
  const colour = side === "spalcia" ? "red" : "blue";
  const face = thrown ?? dice[colour];
  const body = [box(-43, -43, 86, 86, 18, ARMS[side].main, { stroke: "#fff" }), shade("M-41 30Q-38 41-25 41H25Q41 41 41 25V-25Q38 34 26 35Z")];
  const tumbling = rolling && !face;
  const marks = face ? pips(face) : tumbling ? group({}, [3, 6, 2, 5, 1, 4].map(pips)) : label("?", 0, 0, 54, "#fff");
  const state = face ? "landed" : tumbling ? "rolling" : "due";
  const drawn = el("div", { class: `die ${state}`, "data-die": side, "data-state": state, "data-face": face }, icon(inked(3, body, marks)));
  return face ? landing(colour, motion).enter(drawn, LAND) : drawn;
}
