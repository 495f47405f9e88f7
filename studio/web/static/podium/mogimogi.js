// Mogimogi Gorilla's three trees with what lies at them, and a guide to the players and the cards.

import { animal, banana, card, tree } from "../art/mogimogi.js";
import { el, svg } from "../dom.js";
import { say } from "../page.js";
import { naming } from "./panel.js";

const FACE_DOWN = { en: "face down", ja: "伏せ札" };
const CHOSEN_BY = { en: "Chosen by {name}", ja: "{name}が選択" };
const YOU = { en: "{name} (you)", ja: "{name}（あなた）" };

export const picture = (kind) => svg("svg", { viewBox: "-54 -74 110 152" }, card(kind === "back" ? null : kind));

export function scene({ trees, players, cards }) {
  return [
    el("div", { class: "trees" }, trees.map(grove)),
    el("ul", { class: "players" }, players.map(player)),
    cards.length > 0 && el("ul", { class: "guide" }, cards.map((each) => el("li", {}, picture(each.art), words(each)))),
  ];
}

function grove({ number, bananas, cards, pickers, chosen }) {
  return el(
    "div",
    { class: chosen ? "tree chosen" : "tree", "data-tap": `tree:${number}` },
    svg("svg", { viewBox: "-210 -250 420 470" }, tree(number, bananas)),
    el("ul", {}, cards.map(lying)),
    pickers.map((name) => naming("p", say(CHOSEN_BY, { name }), "picker")),
  );
}

function lying({ owner, card, name, secret }) {
  const help = secret ? `${say(name)} (${say(FACE_DOWN)})` : name;
  return el("li", { "data-card": card ?? "unknown" }, picture(card), words({ name: owner, help }));
}

function player({ art, name, help, bananas, own }) {
  return el(
    "li",
    { class: own && "own" },
    svg("svg", { viewBox: "-52 -52 104 104" }, art && animal(art)),
    words({ name: own ? say(YOU, { name }) : name, help }),
    el("b", { class: "bananas" }, svg("svg", { viewBox: "-26 -26 52 52" }, banana()), String(bananas)),
  );
}

const words = ({ name, help }) => el("span", {}, naming("b", name), el("small", {}, say(help)));
