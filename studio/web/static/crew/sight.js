// Which calls the floor manager can see, and which they have yet to see.

/**
 * @typedef {{ id: string, status: string, first: Element, last: Element }} Shown
 *   A call, with the first and the last element of its words.
 */

const SLACK_PX = 2;

export class Sight {
  /** @type {Map<string, number>} When each call came into sight with its present status. */
  #since = new Map();
  /** @type {Set<string>} */
  #seen = new Set();
  #pane;

  /** @param {Element} pane The part of the page that scrolls. */
  constructor(pane) {
    this.#pane = pane;
  }

  /** Sorts the calls by where they are now. @param {Shown[]} calls */
  places(calls) {
    const { top, bottom } = this.#pane.getBoundingClientRect();
    const above = calls.filter((call) => call.first.getBoundingClientRect().top < top - SLACK_PX);
    const rest = calls.filter((call) => !above.includes(call));
    const below = rest.filter((call) => call.last.getBoundingClientRect().bottom > bottom + SLACK_PX);
    return { above, below, inSight: rest.filter((call) => !below.includes(call)) };
  }

  /** As `places`, and those in sight count as seen from now on. @param {Shown[]} calls */
  look(calls) {
    const { above, inSight, below } = this.places(calls);
    this.#since = new Map(inSight.map(key).map((each) => [each, this.#since.get(each) ?? performance.now()]));
    this.#seen = new Set(calls.map(key).filter((each) => this.#seen.has(each) || this.#since.has(each)));
    return { above, inSight, below, unseen: calls.filter((call) => !this.#seen.has(key(call))) };
  }

  /** How long it has been in sight, in milliseconds. @param {Shown} call */
  timeInSight(call) {
    return performance.now() - (this.#since.get(key(call)) ?? Infinity);
  }
}

/** A standby that turns to GO is news again. @param {Shown} call */
const key = (call) => `${call.id} ${call.status}`;
