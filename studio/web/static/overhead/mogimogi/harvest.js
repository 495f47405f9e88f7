// One step of the harvest: who does it, the bananas that change hands, and its arithmetic.

import { animal, banana, cardFigure } from "../../art/mogimogi.js";
import { disc, group, label, outlined, placed, times } from "../../art/pen.js";
import { say } from "../../page.js";
import { burst } from "../effects.js";
import { POP, STAMP, shift } from "../motion.js";
import { basketSpot, between, plus, sign, treeSpot } from "./layout.js";
import { DELIVERY_MS } from "./players.js";

const CROWN = [0, -60];
const BESIDE = [-196, 36];
const MOST_IN_FLIGHT = 10;
const FLIGHT_MS = 750;

function flight(motion, count, from, to) {
  const [x, y] = between(from, to);
  const arc = [shift(0, 0, "rotate(0deg)"), shift(x / 2, y / 2 - 90, "rotate(180deg) scale(1.4)"), shift(x, y, "rotate(360deg)")];
  const effect = [arc.map((frame) => ({ opacity: 1, ...frame })), { duration: FLIGHT_MS, easing: "ease-in-out" }];
  const flying = Math.min(count, MOST_IN_FLIGHT);
  const delay = (n) => ((DELIVERY_MS - FLIGHT_MS) * (n + 1)) / flying;
  return placed(...from, 1, times(flying, (n) => motion.pass(placed(0, 0, 1.2, banana()), effect, delay(n))));
}

function actor(motion, spot, drawing, count = 1) {
  const many = count > 1 && label(`×${count}`, 58, 54, 44, "#fff", outlined(9));
  const halo = disc(0, 0, 80, "#fffbe0", { stroke: "#ff5a1f", "stroke-width": 6 });
  return placed(...spot, 1, motion.enter(group({}, halo, placed(0, 0, 1.3, drawing), many), POP));
}

function chase(motion, spot) {
  const hops = times(5, (n) => ({ opacity: n < 4 ? 1 : 0, ...shift(n * 75, -(n % 2) * 70 - n * 30, `rotate(${n * 14}deg)`) }));
  return placed(...plus(spot, [130, 0]), 1.2, motion.pass(cardFigure("monkey"), [hops, { duration: 1500 }], 300));
}

const STEPS = {
  CropChanged({ event, motion }, tree) {
    const { cause, count, before, after } = event;
    const [crown, beside] = [plus(tree, CROWN), plus(tree, BESIDE)];
    const isCard = cause === "growth" || cause === "monkey";
    return [
      actor(motion, beside, isCard ? cardFigure(cause) : animal(cause), count),
      cause === "growth" && placed(...crown, 1, burst(motion, "#c8ff8a", 260, 400)),
      cause === "raccoon" && chase(motion, beside),
      before > after && flight(motion, before - after, crown, beside),
    ];
  },
  CropShared: ({ scene, motion }, tree) =>
    Object.entries(scene.gains).map(([seat, count]) => flight(motion, count, plus(tree, CROWN), basketSpot(scene, seat))),
  Robbed: ({ event, scene, motion }, tree) => [
    actor(motion, plus(tree, BESIDE), cardFigure("orangutan"), event.orangutans),
    Object.entries(event.losses).map(([seat, count]) => flight(motion, count, basketSpot(scene, seat), plus(tree, BESIDE))),
  ],
  VultureFed({ event, scene, motion }, tree) {
    const beside = plus(tree, BESIDE);
    return [actor(motion, beside, animal("vulture")), flight(motion, scene.gains[event.seat], beside, basketSpot(scene, event.seat))];
  },
};

export function harvestStep(shot) {
  const { event, scene, motion } = shot;
  if (!scene.sum) return null;
  const tree = treeSpot(scene, event.tree ?? scene.trees[1].number);
  const sum = sign(say(scene.sum), [0, 0], 580, "sum", null, { "data-arithmetic": true });
  return [STEPS[event.type](shot, tree), placed(...plus(tree, [0, -188]), 1, motion.enter(sum, STAMP, 200))];
}
