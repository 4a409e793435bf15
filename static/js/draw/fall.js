// A panel breaks: shards, a crowd that tumbles out of sight or a few who land on a cloud, and the ladders back.
import { drawFigures } from "./figures.js";
import { leanAt, topOf } from "./layout.js";
import { clamp, ease, mix, scatter, upTo } from "./maths.js";
import { fill, rounded, stroke, through } from "./pen.js";
import { labelPicture, stamp } from "./pictures.js";
import { JUMP_MS, spotOn } from "./poses.js";
import { fallenAt } from "./walk.js";

/** @typedef {import("./frame.js").Frame} Frame */
/** @typedef {import("./poses.js").Pose} Pose */
/** @typedef {import("./layout.js").Stand} Stand */

const MOST_ON_A_CLOUD = 8;

/** @param {Frame} frame */
function shards({ pen, deck, stand, ms }) {
	const [pieces, { panel }] = [new Path2D(), deck];
	for (const i of upTo((stand.width / panel) * 14 * Number(ms < 1000))) {
		const [off, time] = [scatter(i, 11) - 0.5, ms / 1000];
		const y = topOf(deck, 1 - Number(stand.holds)) + panel * (scatter(i, 12) - time * scatter(i, 14) + time ** 2 * (4 + 3 * scatter(i, 15)));
		const x = stand.x + stand.width * (off + 0.5) + leanAt(deck, y) + off * time * panel * 2;
		const [reach, spin] = [panel * (0.05 + 0.18 * scatter(i, 13) ** 2) * (1 - time / 2), i + time * 9 * (scatter(i, 17) - 0.5)];
		pieces.addPath(through([[0, 1.25], [2.3, 0.6], [3.7, 0.75]].map(([angle, length]) => [x + Math.cos(spin + angle) * reach * length, y + Math.sin(spin + angle) * reach * length])));
	}
	fill(pen, pieces, "#d3f4f6");
}

/** @type {(frame: Frame) => Pose[]} */
function tumbling({ stand, deck, ms }) {
	return fallenAt(stand).map((person) => {
		const spot = spotOn(stand, person);
		const off = (spot.x - stand.x) / stand.width - 0.5;
		const time = Math.max(0, ms / 1000 - Math.abs(off) * 0.3 - scatter(person, 21) * 0.1);
		const [x, y] = [spot.x + (scatter(person, 22) - 0.5 - off) * time * deck.panel, spot.y + time ** 2 * deck.height * (1.9 + scatter(person, 23))];
		return { ...spot, person, face: "pal-fall", out: true, x, y, turn: Math.round(time * (scatter(person, 24) - 0.5) * (30 - 24 * Math.sign(spot.room))) & 15 };
	}).filter((pose) => pose.y < deck.height + pose.size);
}

/**
 * @param {Frame} frame
 * @param {Stand} stand
 * @returns {Pose[]} Those who fell there, at rest on the cloud.
 */
function resting({ deck, relief }, stand) {
	const fallen = fallenAt(stand);
	const room = Math.min((deck.width * 0.84) / fallen.length, deck.unit * 190);
	const size = Math.round(Math.min(room / 1.25, deck.unit * (92 + 60 * Number(deck.upright))));
	const centre = stand.x + stand.width - stand.edge + deck.width * 0.48;
	const [y, face] = [deck.bottom + deck.unit * (74 + 70 * Number(deck.upright)), ["pal-fall", "pal-win"][Number(relief !== "")]];
	return fallen.map((person, i) => ({ person, face, out: true, size, room, y, x: centre + (i - (fallen.length - 1) / 2) * room }));
}

/** @type {(frame: Frame, guests: Pose[], shown: number) => void} */
function cloud({ pen, colours }, guests, shown) {
	const { x, y, size, room } = guests[0];
	const [left, top, width] = [x - room * 0.7, y + size * (1.1 - 0.65 * shown), room * (guests.length + 0.4)];
	const puffs = rounded([left, top, width, size * 0.55], size);
	for (const i of upTo(width / size / 0.6 - 1.6)) {
		puffs.addPath(rounded([left + size * (0.2 + 0.6 * i), top - size * (0.2 + 0.12 * (i % 2)), size * 0.75, size * 0.75], size));
	}
	pen.globalAlpha = shown;
	fill(pen, puffs, colours[5]);
	pen.globalAlpha = 1;
}

/** @param {Frame} frame */
function dropping(frame) {
	const [{ stand, ms, relief, pen }, guests] = [frame, resting(frame, frame.stand)];
	cloud(frame, guests, clamp(ms / 400));
	drawFigures(frame, guests.map((guest, i) => {
		const [from, part] = [spotOn(stand, guest.person), clamp((ms - scatter(guest.person, 21) * 120) / 520)];
		const falling = part < 1 && { face: "pal-fall", turn: (Math.sign(Math.floor(part * 6)) * (1 - 2 * (i % 2))) & 15 };
		return { ...guest, x: mix(from.x, guest.x, part), y: mix(from.y, guest.y, part ** 2), scale: mix(from.size / guest.size, 1, part), ...falling };
	}));
	if (relief && ms > 500) {
		stamp(pen, labelPicture([relief], Math.max(15, guests[0].size * 0.26), ["#14333d", "#fffcf4"]), [mix(guests[0].x, guests[guests.length - 1].x, 0.5), guests[0].y - guests[0].size * 0.62]);
	}
}

/** @param {Frame} frame */
function breaking(frame) {
	shards(frame);
	if (fallenAt(frame.stand).length <= MOST_ON_A_CLOUD) {
		dropping(frame);
		return;
	}
	drawFigures(frame, tumbling(frame));
}

/** @param {Frame} frame */
function climbing(frame) {
	const { pen, stand, deck, ms } = frame;
	const spots = fallenAt(stand).map((person) => ({ ...spotOn(stand, person), person, face: "pal" }));
	const [top, foot] = [topOf(deck, 1 - Number(stand.holds)), deck.bottom + deck.panel * 0.4];
	for (const { x, size } of spots.filter((_, i) => i % Math.ceil(spots.length / 12) === 0)) {
		const rungs = upTo((foot - top) / deck.gap / 2).map((i) => `M${x - size / 4} ${top + deck.gap * (2 * i + 1)}h${size / 2}`);
		stroke(pen, new Path2D(`M${x - size / 4} ${top}V${foot}m${size / 2} 0V${top}${rungs.join("")}`), ["#f4e9c9", deck.unit * 6]);
	}
	drawFigures(frame, spots.map((spot) => ({ ...spot, y: mix(foot, spot.y, ease(ms / (600 + 280 * scatter(spot.person, 25)))) })));
}

/**
 * The cloud keeps its guests under the next column, so that there is time to read who they are.
 * @type {(frame: Frame, stand: Stand) => void}
 */
function lingering(frame, stand) {
	const [count, drift] = [fallenAt(stand).length, frame.camera - (stand.x + stand.width - stand.edge)];
	if (count > 0 && count <= MOST_ON_A_CLOUD && !stand.climbs && frame.ms < 2.5 * JUMP_MS) {
		const sunk = ease(frame.ms / JUMP_MS - 1.5) * (frame.deck.height - frame.deck.bottom);
		const guests = resting(frame, stand).map((guest) => ({ ...guest, x: guest.x + drift, y: guest.y + sunk }));
		cloud(frame, guests, 1);
		drawFigures(frame, guests);
	}
}

/** @type {Record<string, (frame: Frame) => void>} */
const ACTS = { break: breaking, climb: climbing, land: (frame) => lingering(frame, frame.before), cross: (frame) => lingering(frame, frame.stand) };

/** @param {Frame} frame */
export function drawFall(frame) {
	ACTS[frame.beat.act]?.(frame);
}
