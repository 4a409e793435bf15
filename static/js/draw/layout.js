// Where everything stands during one beat. The stylesheet says where the deck is, and the rest follows from that.
import { scatter } from "./maths.js";
import { columnsOf, heldAt } from "./walk.js";

/** The bridge leans by 12 degrees. */
export const LEAN = 0.2126;

/** @typedef {{name: string, tint: number, wear: number}} Runner */
/** @typedef {{x: number, y: number, size: number, room: number}} Spot Room is the width for a name, or 0 in a crowd. */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {ReturnType<typeof deckOf>} Deck */
/** @typedef {import("./walk.js").Column & Span & {count: number, spots: Map<number, Spot>}} Stand A column, or the lawn before the first. */
/** @typedef {{x: number, width: number, ahead: number, edge: number}} Span Ahead is the glass up to the far bank, and edge where its right end is on the screen. */
/** @typedef {ReturnType<typeof layOut>} Plan */

/** @param {HTMLElement} stage */
export function deckOf(stage) {
	const { offsetTop: top, offsetHeight: depth } = /** @type {HTMLElement} */ (stage.querySelector("i"));
	const [width, height] = [stage.clientWidth, stage.clientHeight];
	const [unit, upright] = [Math.max(0.45, depth / 640), width < height];
	const [gap, panel] = [18 * unit, depth / 2 - 9 * unit];
	const label = Math.min(170 * unit, width * 0.11);
	return { width, height, top, depth, unit, upright, gap, panel, label, middle: top + depth / 2, bottom: top + depth };
}

/** @type {(deck: Deck, y: number) => number} How far right the lean moves what is at that height. */
export const leanAt = (deck, y) => (deck.middle - y) * LEAN;

/** @type {(deck: Deck, side: number) => number} */
export const topOf = (deck, side) => deck.top + (1 - side) * (deck.panel + deck.gap);

/**
 * The far bank stays out of reach until few are left, so that the bridge's length gives nothing away.
 * @param {Deck} deck
 * @param {number} count
 */
function spanFor({ width, upright }, count) {
	if (upright) {
		const ahead = width * 0.11 * Number(count > 2);
		return { width: width * 0.68 - ahead, ahead, edge: width * 0.77 - ahead };
	}
	const share = 0.45 + 0.11 * [8, 16, 48].filter((many) => count > many).length;
	return { width: width * share, ahead: width * 0.7 * Number(count > 4), edge: width * (0.5 + share / 2 - 0.06 * Number(count <= 4)) };
}

/**
 * @param {Deck} deck
 * @param {Box} box
 * @param {number} count The most that any such box holds.
 * @returns {{rows: number, size: number, named: boolean}}
 */
function fit(deck, box, count) {
	const named = count <= 72 - 66 * Number(deck.upright) && box.width * box.height > count * 2400;
	const sizeIn = (/** @type {number} */ rows) => Math.min(box.width / Math.ceil(count / rows) / 1.15, box.height / rows / (1 + 0.2 * Number(named)));
	let rows = 1;
	for (let more = 2; more < 30; more++) {
		rows += (more - rows) * Number(sizeIn(more) > sizeIn(rows));
	}
	const size = Math.max(sizeIn(rows), (sizeIn(rows) * 1.15 + 8 * deck.unit) * Number(!named && count > 24));
	return { rows, named, size: Math.round(Math.min(size, deck.panel * 0.72, box.width / 2.1)) };
}

/**
 * Lines people up in staggered rows. A crowd without names stands loosely.
 * @param {number[]} people
 * @param {Box & ReturnType<typeof fit>} box
 * @param {Deck} deck
 * @returns {[number, Spot][]}
 */
function lineUp(people, box, deck) {
	const across = Math.ceil(people.length / box.rows);
	const rows = Math.ceil(people.length / across);
	const [pitch, rise, loose] = [Math.min(box.width / (across + 0.4 * Number(rows > 1)), box.size * 2.4), box.height / rows, Math.min(0.7, people.length / 80) * Number(!box.named)];
	return people.map((person, i) => {
		const row = Math.floor(i / across);
		const place = (i % across) - (Math.min(across, people.length - row * across) - 1) / 2 + ((row % 2) - 0.5) * 0.4 * Number(rows > 1);
		const y = box.y + rise * (row + 0.5 + loose * (scatter(person, 1) - 0.5)) - box.size * 0.1 * Number(box.named);
		const x = box.x + box.width / 2 + pitch * (place + loose * (scatter(person, 2) - 0.5)) + leanAt(deck, y);
		return [person, { x, y, size: box.size, room: pitch * Number(box.named) }];
	});
}

/**
 * @param {Deck} deck
 * @param {import("./walk.js").Column} column
 * @param {number} x
 * @returns {Stand}
 */
function standOn(deck, column, x) {
	const counts = column.panels.map((people) => people.length);
	const span = spanFor(deck, counts[0] + counts[1]);
	const box = { x: x + deck.label, y: 0, width: span.width - deck.label - deck.panel * 0.08, height: deck.panel - deck.gap };
	const fitted = fit(deck, box, Math.max(...counts));
	const spots = [1, 0].flatMap((side) => lineUp(column.panels[side], { ...box, ...fitted, y: topOf(deck, side) + deck.gap / 3 }, deck));
	return { ...column, ...span, x, count: spots.length, spots: new Map(spots) };
}

/**
 * @param {Deck} deck
 * @param {number[]} people
 * @param {{x: number, width: number}} ground
 */
function gather(deck, people, ground) {
	const box = { ...ground, y: deck.top, height: deck.depth - deck.gap };
	return new Map(lineUp(people, { ...box, ...fit(deck, box, people.length) }, deck));
}

/**
 * Before the show the whole bridge is in view.
 * @param {Deck} deck
 * @param {number[]} people
 * @param {boolean} ready
 * @returns {Stand}
 */
function lawnOf(deck, people, ready) {
	const edge = deck.width * (0.68 - 0.32 * Number(ready));
	const [width, ahead] = [edge - deck.depth * 0.25, deck.width * (0.7 - (0.24 + 0.07 * Number(deck.upright)) * Number(ready))];
	const spots = gather(deck, people, { x: -width - deck.depth * 0.12, width });
	return { x: -edge - deck.gap, width: edge, ahead, edge, panels: [], count: people.length, spots };
}

/**
 * @param {Deck} deck
 * @param {Runner[]} cast
 * @param {import("./walk.js").Beat} beat
 */
export function layOut(deck, cast, beat) {
	const byName = (/** @type {number[]} */ people) => [...people].sort((a, b) => Number(cast[a].name > cast[b].name) - 0.5);
	const stands = [lawnOf(deck, byName([...cast.keys()]), beat.act === "ready")];
	for (const column of columnsOf([...cast.keys()], beat)) {
		const before = stands[stands.length - 1];
		stands.push(standOn(deck, { ...column, panels: column.panels.map(byName) }, before.x + before.width + deck.gap));
	}
	const [stand, before = stand] = stands.slice(-2).reverse();
	const bank = gather(deck, acrossBy(beat, stands), { x: deck.width * 0.24, width: deck.width * 0.58 });
	return { deck, cast, beat, stands, stand, before, bank };
}

/**
 * @param {import("./walk.js").Beat} beat
 * @param {Stand[]} stands
 * @returns {number[]} Who is on the far bank, or on the way there.
 */
function acrossBy(beat, stands) {
	const last = stands[stands.length - 1];
	const early = stands.slice(0, -1).filter((stand) => stand.climbs).flatMap(heldAt);
	if (beat.act !== "cross") {
		return early;
	}
	return [...early, ...[...last.spots.keys()].filter((person) => stands.length === 1 || heldAt(last).includes(person))];
}
