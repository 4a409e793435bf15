// The glass and the steel.
import { LEAN, leanAt, topOf } from "./layout.js";
import { clamp, mix, scatter, upTo } from "./maths.js";
import { fill, rounded, stroke, through, under } from "./pen.js";
import { labelPicture, stamp } from "./pictures.js";
import { JUMP_MS } from "./poses.js";

/** @typedef {import("./frame.js").Frame} Frame */
/** @typedef {import("./layout.js").Stand} Stand */

const GOLD = ["#ffd77a", "#d9801f", "#fff6dc", "#fff5"];
const HELD = ["#dcfaf2", "#3f9db0", "#fff", "#fff5"];

/** Each panel's mark in a box of 100, and its colour: which way it is, that it held, or that it broke. */
const MARKS = { 0: ["M-24-12 0 12l24-24", "#2e1606"], 1: ["M-24 12 0-12l24 24", "#2e1606"], held: ["M0-32a32 32 0 1 0 .1 0", "#0b6a5e"], broke: ["M-26-26l52 52m0-52-52 52", "#ffa08f"] };

/** @type {(frame: Frame, draw: () => void) => void} */
const leaning = ({ pen, deck }, draw) => under(pen, [1, 0, -LEAN, 1, deck.middle * LEAN, 0], draw);

/** @type {(frame: Frame, stand: Stand, side: number) => number[]} */
function boxOf(frame, stand, side) {
	const width = mix(stand.width, frame.width, Number(stand === frame.stand));
	return [stand.x, topOf(frame.deck, side), width, frame.deck.panel - frame.deck.unit * 8];
}

/** @param {Frame} frame */
const columnsInView = (frame) => frame.stands.slice(1).filter((stand) => stand.x + stand.width + frame.deck.panel > frame.camera);

/** @type {(frame: Frame, box: number[], colours: string[]) => void} */
function glass({ pen, deck: { unit, panel } }, [x, y, width, height], [face, side, edge, glint]) {
	const [pane, reach] = [rounded([x, y, width, height], unit * 18), Math.min(width, panel * 1.3)];
	fill(pen, rounded([x + unit * 6, y + height, width - unit * 12, unit * 8], unit * 4), side);
	fill(pen, pane, face);
	stroke(pen, pane, [edge, unit * 3.5]);
	for (const [from, to] of [[0.42, 0.62], [0.7, 0.76]]) {
		fill(pen, through([[from, 0], [to, 0], [to - 0.36, 1], [from - 0.36, 1]].map(([a, b]) => [x + reach * a, y + height * b])), glint);
	}
}

/** @type {(frame: Frame, box: number[]) => void} */
function hole({ pen, deck: { unit, panel } }, [x, y, width, height]) {
	const corners = [[x, y, 0, 1], [x + width, y, -1, 0], [x + width, y + height, 0, -1], [x, y + height, 1, 0]];
	const teeth = corners.flatMap(([fromX, fromY, inX, inY], edge) => {
		const [[toX, toY], count] = [corners[(edge + 1) % 4], 2 * Math.ceil(([width, height][edge % 2] / panel) * 2.7)];
		const depthOf = (/** @type {number} */ i) => panel * (0.02 + (i % 2) * (0.04 + 0.13 * scatter(i, edge)));
		return upTo(count - 1).map((i) => [mix(fromX, toX, (i + 1) / count) + inX * depthOf(i), mix(fromY, toY, (i + 1) / count) + inY * depthOf(i)]);
	});
	fill(pen, rounded([x, y, width, height], unit * 18), "#c4ecf0");
	fill(pen, through(teeth), "#082a3a");
}

/**
 * Both panels crack alike, so the wait gives nothing away.
 * @type {(frame: Frame, box: number[]) => void}
 */
function cracks({ pen, deck, ms, beat }, [x, y, width, height]) {
	const [web, grown] = [new Path2D(), 6 * clamp((ms - JUMP_MS) / (beat.lasts - JUMP_MS - 150))];
	for (const ray of upTo(14)) {
		const bend = (/** @type {number} */ step) => ((ray + scatter(ray, 8) * 0.6) / 7) * Math.PI + (scatter(ray, step) - 0.5) * 0.34;
		web.addPath(through(upTo(grown + 1).map((step) => [x + width * (0.55 + Math.cos(bend(step)) * step * 0.07), y + height * (0.52 + Math.sin(bend(step)) * step * 0.075)])));
	}
	stroke(pen, web, ["#c9791d", deck.unit * 4]);
}

/** @type {(frame: Frame, stand: Stand, side: number) => void} */
function pane(frame, stand, side) {
	const box = boxOf(frame, stand, side);
	if (stand.holds === side) {
		glass(frame, box, HELD);
	}
	if (stand.holds === undefined) {
		glass(frame, box, GOLD);
		cracks(frame, box);
	}
}

/**
 * Says what a panel is, and in a crowd how many are on it.
 * @type {(frame: Frame, stand: Stand, side: number) => void}
 */
function badge({ pen, deck, sides }, stand, side) {
	const [outline, colour] = { [side]: MARKS.held, [1 - side]: MARKS.broke }[stand.holds ?? -1] ?? [MARKS[0], MARKS[1]][side];
	const lines = [sides[side], stand.panels[side].length.toLocaleString()].filter((_, i) => [stand.holds === undefined, stand.count > 8][i]);
	const scale = Math.max(deck.label / 170, 0.3);
	const place = (/** @type {number} */ line) => {
		const y = topOf(deck, side) + deck.panel / 2 + (line - lines.length / 2) * 70 * scale;
		return [stand.x + deck.label * 0.56 + leanAt(deck, y), y];
	};
	under(pen, [scale, 0, 0, scale, ...place(0)], () => stroke(pen, new Path2D(outline), [colour, 13]));
	lines.forEach((text, i) => stamp(pen, labelPicture([text], (46 + 16 * Number(text !== sides[side])) * scale, [colour, "#0000"]), place(i + 1)));
}

/** @type {(frame: Frame, from: number, to: number) => void} */
function cable({ pen, deck, colours }, from, to) {
	const [base, height] = [deck.top - deck.unit * 12, Math.min(deck.depth * (0.13 + 0.12 * Number(deck.upright)), deck.top * 0.4)];
	const points = upTo(25).map((i) => [mix(from, to, i / 24) + leanAt(deck, base), base - height * (1 - (3.6 * i * (24 - i)) / 576)]);
	stroke(pen, new Path2D(points.map(([x, y]) => `M${x} ${y}V${base}`).join("")), [colours[4], deck.unit * 1.5]);
	stroke(pen, through([[points[0][0], base], ...points, [points[24][0], base]]), [colours[4], deck.unit * 6]);
}

/** @param {Frame} frame */
function steel(frame) {
	const { pen, deck, end, camera } = frame;
	const posts = [...new Set([0, ...frame.stands.slice(1).map((stand) => stand.x), end])];
	posts.slice(1).forEach((to, i) => to > camera - deck.panel && cable(frame, posts[i] - deck.gap / 2, to - deck.gap / 2));
	for (const y of [deck.top - deck.unit * 12, deck.bottom + deck.unit * 14]) {
		stroke(pen, through([Math.max(camera - deck.panel, -deck.gap), end].map((x) => [x + leanAt(deck, y), y])), [frame.colours[4], deck.unit * 11]);
	}
}

/**
 * Before the show it is cut into panels for the look of it. How many there will be is not known.
 * @param {Frame} frame
 */
function glassAhead(frame) {
	const { deck, stand, ahead } = frame;
	const count = Math.max(1, Math.round(ahead / deck.panel) * Number(frame.beat.act === "ready")) * Number(ahead > deck.gap);
	for (const i of upTo(count * 2)) {
		const [pitch, left] = [(ahead + deck.gap) / count, stand.x + frame.width + deck.gap];
		glass(frame, [left + pitch * (i >> 1), topOf(deck, i % 2), pitch - deck.gap, deck.panel - deck.unit * 8], frame.colours);
	}
}

/**
 * What lies behind those who fall.
 * @param {Frame} frame
 */
export function drawHole(frame) {
	steel(frame);
	for (const stand of columnsInView(frame).filter(({ holds }) => holds !== undefined)) {
		const side = 1 - Number(stand.holds);
		leaning(frame, () => hole(frame, boxOf(frame, stand, side)));
		badge(frame, stand, side);
	}
}

/**
 * What lies in front of them.
 * @param {Frame} frame
 */
export function drawBridge(frame) {
	leaning(frame, () => glassAhead(frame));
	for (const stand of columnsInView(frame)) {
		const whole = [0, 1].filter((side) => stand.holds !== 1 - side);
		leaning(frame, () => whole.forEach((side) => pane(frame, stand, side)));
		whole.filter(() => stand !== frame.stand || frame.width === stand.width).forEach((side) => badge(frame, stand, side));
	}
}
