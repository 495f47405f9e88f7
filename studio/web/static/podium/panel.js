// The words and buttons beside the scene, and the one button that gives a command.

import { el } from "../dom.js";
import { breadth } from "../overhead/motion.js";
import { say } from "../page.js";

const CONFIRM = { en: "Confirm", ja: "決定" };
const LENGTHY = 90;

/** Words that may hold somebody's name. A very long one is set small, so that it crowds out no button. */
export function naming(tag, text, kind = "") {
  const lengthy = breadth(say(text)) > LENGTHY;
  return el(tag, { class: lengthy ? `${kind} lengthy` : kind || null }, say(text));
}

export function button({ id, label, detail, art, chosen, barred }, picture) {
  return el(
    "button",
    { "data-tap": id, "aria-pressed": String(chosen), class: barred && "barred" },
    art && picture(art),
    el("span", {}, naming("b", label), say(detail) && el("small", {}, say(detail))),
  );
}

/** `picture(art)` draws what a button names. */
export function panel({ steps, title, warning, notes, groups }, picture) {
  const group = ({ name, title, buttons }) =>
    el(
      "div",
      { class: "group" },
      say(title) && el("h2", {}, say(title)),
      el("div", { class: `buttons ${name}` }, buttons.map((each) => button(each, picture))),
    );
  return el(
    "section",
    { class: "panel" },
    steps.length > 0 && el("nav", {}, steps.map((each) => button(each))),
    naming("h1", title),
    warning && el("p", { class: "warning" }, say(warning)),
    notes.map((note) => el("p", {}, say(note))),
    groups.map(group),
  );
}

/** Nothing else is ever drawn where Confirm is, so a double tap on another button cannot land on it. */
export function footer({ screen, prompt, adviser }) {
  const { aside, confirm } = screen.panel;
  return el(
    "footer",
    {},
    aside && button(aside),
    adviser?.suggest && button(adviser.suggest),
    !adviser && el(
      "button",
      { class: "confirm", disabled: !(confirm && prompt) },
      el("b", {}, say(CONFIRM)),
      confirm && naming("small", confirm.label),
    ),
  );
}
