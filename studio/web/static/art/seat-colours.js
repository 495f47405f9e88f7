// Each Mogimogi seat's colour. A seat named for a colour has it, and the others share out what is left.

import { SEAT_COLOURS } from "./mogimogi.js";

const [RED, BLUE, GREEN, YELLOW, WHITE] = SEAT_COLOURS;
/** @type {[RegExp, string][]} */
const NAMED = [
  [/^(red|赤色?|あか|レッド)$/, RED],
  [/^(blue|青色?|あお|ブルー)$/, BLUE],
  [/^(green|緑色?|みどり|グリーン)$/, GREEN],
  [/^(yellow|黄色?|きいろ|イエロー)$/, YELLOW],
  [/^(white|白色?|しろ|ホワイト)$/, WHITE],
  [/^(orange|橙色?|オレンジ)$/, "#f58f2a"],
  [/^(pink|桃色?|ピンク)$/, "#f78fc0"],
  [/^(purple|紫色?|むらさき|パープル)$/, "#ad7be8"],
];

/** @param {string} seat */
const ownColour = (seat) => NAMED.find(([names]) => names.test(seat.normalize("NFKC").toLowerCase()))?.[1];

/** @param {string[]} seats In the order of play. @param {string} seat */
export function seatColour(seats, seat) {
  const taken = seats.map(ownColour);
  const free = SEAT_COLOURS.filter((colour) => !taken.includes(colour));
  return ownColour(seat) ?? free[seats.filter((each) => !ownColour(each)).indexOf(seat)];
}
