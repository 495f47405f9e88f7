// The shapes of a card, as studio/staging/cards.py makes it, and of a game's art for cards.

/** @typedef {{ en: string, ja: string }} Text */
/** @typedef {{ name: string, facts: any }} Drawing */
/** @typedef {{ label: Text, value: Text, share: number | null }} Gauge */

/**
 * @typedef {object} Item
 * @property {Text} name
 * @property {Text} note
 * @property {Drawing | null} drawing
 * @property {string | null} person
 * @property {string | null} seat
 * @property {number | null} rank
 * @property {Gauge[]} gauges
 */

/**
 * @typedef {object} Card
 * @property {string} kind
 * @property {Text} topic
 * @property {Text} heading
 * @property {Text[]} lines
 * @property {Item[]} items
 * @property {Drawing | null} drawing
 * @property {string | null} picture
 * @property {string[]} seats
 * @property {string | null} seat
 */

/** @typedef {{ logo: string | null, pictures: Record<string, string> }} Look */

/**
 * @typedef {object} Art
 * @property {(seats: string[], seat: string) => string} seatColour
 * @property {() => Element[]} backdrop Quiet enough to lie behind words.
 * @property {() => Element[]} poster Its upper half is left clear for a title.
 * @property {() => Element[]} nightfall A poster for the end.
 * @property {() => Element[]} fanfare A poster for a dramatic moment.
 * @property {() => Element[]} bystanders They stand in the bottom corners of a card that has only words.
 * @property {Record<string, (facts: any, kit: Kit) => Element[]>} scenes Each fills the frame.
 * @property {Record<string, (facts: any, colour?: string) => Element>} figures Each fills the box it is put in.
 */

/** @typedef {{ art: Art, look: Look, colourOf: (seat: string | null) => string | undefined }} Kit */

export {};
