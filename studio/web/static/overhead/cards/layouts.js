// Where each kind of card puts its words and drawings. Each layout gives its elements from the back forwards.

import { el } from "../../dom.js";
import { say } from "../../page.js";
import { fitted, words } from "./typesetting.js";
import { styled } from "./scenery.js";

/** @typedef {import("./types.js").Card} Card */
/** @typedef {import("./types.js").Item} Item */
/** @typedef {import("./types.js").Kit} Kit */
/** @typedef {(card: Card, kit: Kit) => unknown[]} Layout */

/** @param {string} name @param {unknown[]} children @returns {HTMLElement} */
const part = (name, ...children) => el("div", { class: name }, children);

/** @param {string} file @param {string} name */
const picture = (file, name) => el("img", { class: name, src: `/pictures/${encodeURIComponent(file)}`, alt: "" });

/** @param {Card} card */
const heading = (card) => [words("p", "card-topic", card.topic), words("h1", "card-heading", card.heading)];

/** @param {Card} card */
const lines = (card) => card.lines.map((line) => words("p", "card-line", line));

/** @param {Item} item */
const naming = (item) => [words("h2", "card-name", item.name), words("p", "card-note", item.note)];

/** @param {Card} card @param {Kit} kit */
const ownScene = ({ drawing }, kit) => drawing && kit.art.scenes[drawing.name]?.(drawing.facts, kit);

/** @param {Card} card @param {Kit} kit */
const veiled = (card, kit) => [part("card-set", ownScene(card, kit) ?? kit.art.backdrop()), part("card-layer card-veil")];

/** @param {Card} card @param {Kit} kit */
const header = (card, { look }) => [
  fitted("card-header", [heading(card), lines(card)]),
  look.logo && picture(look.logo, "card-corner-logo"),
];

/** @param {Item} item @param {Kit} kit */
function likeness(item, kit) {
  const own = item.person !== null && Object.hasOwn(kit.look.pictures, item.person) && kit.look.pictures[item.person];
  const drawn = own
    ? picture(own, "card-portrait")
    : item.drawing && kit.art.figures[item.drawing.name](item.drawing.facts, kit.colourOf(item.seat));
  return drawn && part("card-likeness", drawn);
}

/** @param {import("./types.js").Gauge} gauge */
function gauge({ label, value, share }) {
  const bar = share !== null && part("card-bar", styled(el("i"), { share }));
  return part(bar ? "card-gauge card-barred" : "card-gauge", words("span", "card-label", label), bar, words("b", "card-value", value));
}

/** @param {Card} card @param {Kit} kit @param {(item: Item) => unknown[]} inside */
function items(card, kit, inside) {
  const one = (/** @type {Item} */ item, /** @type {number} */ order) =>
    styled(el("div", { class: "card-item", "data-rank": item.rank }, inside(item)), { order, seat: kit.colourOf(item.seat) });
  return styled(part("card-items", card.items.map(one)), { count: card.items.length });
}

/** @param {Item} item */
const rank = (item) => item.rank !== null && el("b", { class: "card-rank" }, String(item.rank));

/** @param {Card} card @param {Kit} kit @param {(item: Item) => unknown[]} [more] */
const rows = (card, kit, more = () => []) =>
  items(card, kit, (item) => [more(item), likeness(item, kit), fitted("card-naming", naming(item)), item.gauges.map(gauge)]);

/** @type {Layout} */
function poster(card, { art, look }) {
  const logo = card.kind !== "closing" && look.logo && picture(look.logo, "card-logo");
  const drawn = card.kind === "closing" ? art.nightfall : card.kind === "sting" ? art.fanfare : art.poster;
  const spoken = card.lines.some((line) => say(line) !== "");
  return [
    part("card-set", card.picture ? picture(card.picture, "card-layer card-cover") : drawn()),
    part("card-masthead", logo, fitted("card-title", heading(card))),
    spoken && fitted("card-ribbon", lines(card)),
  ];
}

/** @type {Layout} */
const scene = (card, kit) => [
  part("card-set", card.picture ? picture(card.picture, "card-layer card-cover") : ownScene(card, kit)),
  items(card, kit, (item) => [fitted("card-naming", [naming(item), item.gauges.map(gauge)])]),
  part("card-caption", fitted("card-words", [heading(card), lines(card)])),
];

/** @type {Layout} */
function feature(card, kit) {
  const { drawing } = card;
  const shown = card.picture ? picture(card.picture, "card-photo") : drawing && kit.art.figures[drawing.name](drawing.facts);
  const beside = part("card-beside", fitted("card-words", [heading(card), lines(card)]), rows(card, kit));
  return [veiled(card, kit), part("card-exhibit", shown), beside];
}

/** @type {Layout} */
const text = (card, kit) => [
  veiled(card, kit),
  part("card-page", fitted("card-words", [heading(card), lines(card)])),
  kit.art.bystanders(),
];

/** @type {Layout} */
const lineup = (card, kit) => [
  veiled(card, kit),
  header(card, kit),
  items(card, kit, (item) => [
    rank(item),
    likeness(item, kit),
    fitted("card-naming", naming(item), "names"),
    item.gauges.length > 0 && fitted("card-gauges", item.gauges.map(gauge), "gauges"),
  ]),
];

/** @type {Layout} */
const guests = (card, kit) => [
  veiled(card, kit),
  header(card, kit),
  items(card, kit, (item) => [likeness(item, kit), part("card-plate", fitted("card-naming", naming(item)))]),
];

/** @type {Layout} */
const table = (card, kit) => [veiled(card, kit), header(card, kit), rows(card, kit, (item) => [rank(item)])];

/** @type {Layout} */
const credits = (card, kit) => [
  veiled(card, kit),
  kit.art.bystanders(),
  header(card, kit),
  items(card, kit, (item) => [fitted("card-naming", naming(item), card.kind === "cast" ? "names" : undefined)]),
];

/** @type {Record<string, Layout>} */
export const LAYOUTS = { poster, scene, feature, text, lineup, guests, table, credits };

/** The name of a card's layout. @param {Card} card */
export function layoutOf({ kind, drawing, picture, items }) {
  if (["titles", "bumper", "sting", "closing"].includes(kind)) return "poster";
  if (kind === "cast") return "credits";
  if (kind === "recap") return drawing ? "feature" : items.length ? "table" : "text";
  if (kind === "text" && picture) return "feature";
  return Object.hasOwn(LAYOUTS, kind) ? kind : "text";
}
