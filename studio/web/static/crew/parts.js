// Pieces that the crew's pages share.

import { el } from "../dom.js";
import { say } from "../page.js";
import * as mogimogi from "./map-mogimogi.js";
import * as seifukuou from "./map-seifukuou.js";

const MAPS = { mogimogi, seifukuou };
const NO_MAP = { draw: () => null, where: (_, { place }) => place };

export const mapOf = (game) => MAPS[game] ?? NO_MAP;
export const STATUS = { go: { en: "GO", ja: "ゴー" }, standby: { en: "STANDBY", ja: "スタンバイ" } };
export const STOP = { en: "STOP: nobody walks.", ja: "ストップ。全員その場で止まる。" };
export const NOBODY = { en: "(no performer)", ja: "（演者なし）" };

export const main = document.querySelector("main");

export const notice = (kind, text) => el("p", { class: `notice ${kind}`, role: "alert" }, say(text));

export const GAME_OVER = { en: "The game is over", ja: "ゲーム終了" };
const WORDY_WIDTH = 44;

export const progressLine = ({ segment, game_over: over }) =>
  el("p", { class: "progress" }, over && el("span", { class: "over" }, say(GAME_OVER)), segment && el("span", {}, say(segment)));

/** An element for a name, which is set smaller if it is long. A Japanese character is as wide as two letters. */
export function named(tag, kind, name) {
  const width = [...say(name)].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 2 : 1), 0);
  return el(tag, { class: `${kind} ${width > WORDY_WIDTH ? "wordy" : ""}`.trim() || null }, say(name));
}

/** A heading and its content, or nothing if `items` is empty. */
export const section = (title, items, content) =>
  items.length > 0 && el("section", {}, el("h2", {}, say(title)), content);

export function table(headings, rows) {
  const head = el("tr", {}, headings.map((heading) => el("th", {}, say(heading))));
  return el("table", {}, el("thead", {}, head), el("tbody", {}, rows));
}

export const row = (kind, cells) => el("tr", { class: kind }, cells.map((cell) => el("td", {}, say(cell))));
