// Where everyone who is on their feet is at a moment, and with what face.
import { clamp, ease, mix, scatter } from "./maths.js";
import { heldAt } from "./walk.js";

/** @typedef {import("./frame.js").Frame} Frame */
/** @typedef {import("./layout.js").Spot} Spot */
/** @typedef {Spot & {person: number, face: string, scale?: number, turn?: number, out?: boolean, crowned?: boolean}} Pose */

export const JUMP_MS = 600;
const HOP_MS = 380;

/** @type {(stand: import("./layout.js").Stand, person: number) => Spot} */
export const spotOn = (stand, person) => /** @type {Spot} */ (stand.spots.get(person));

/**
 * @param {Spot} from
 * @param {Spot} to
 * @param {number[]} flight How far along it is, and how high it goes.
 */
function leap(from, to, [part, height]) {
	const y = mix(from.y, to.y, part) - Math.sin(part * Math.PI) * height;
	return { ...to, x: mix(from.x, to.x, ease(part)), y, scale: mix(from.size / to.size, 1, part) };
}

/** @type {(frame: Frame) => Pose[]} */
function running({ stand, deck, ms, beat }) {
	return [...stand.spots].map(([person, spot]) => {
		const left = (1 - clamp(ms / (650 + 300 * scatter(person, 3)))) * Number(beat.act === "run");
		const stride = Math.abs(Math.sin(ms / 60 + person)) * spot.size * 0.2 * Math.sign(left);
		return { ...spot, person, face: "pal", x: spot.x - left ** 2 * deck.width * 0.7, y: spot.y - stride };
	});
}

/** @type {(frame: Frame) => Pose[]} */
function landing({ stand, before, deck, ms }) {
	return [...stand.spots].map(([person, spot]) => {
		if (ms > JUMP_MS) {
			return { ...spot, person, face: "pal-wait", x: spot.x + Math.sin(ms / 17 + person) * deck.unit * 2 };
		}
		const part = clamp((ms - scatter(person, 4) * (JUMP_MS - HOP_MS)) / HOP_MS);
		return { ...leap(spotOn(before, person), spot, [part, deck.panel * (0.35 + 0.3 * scatter(person, 5))]), person, face: "pal" };
	});
}

/**
 * To stay in for a forfeit is nothing to cheer.
 * @type {(frame: Frame) => Pose[]}
 */
function holding({ stand, ms, beat, relief }) {
	const [face, cheers] = [["pal-win", "pal-wait"][Number(relief !== "")], !relief && beat.act === "break" && ms < 470];
	return heldAt(stand).map((person) => {
		const spot = spotOn(stand, person);
		const y = spot.y - Math.abs(Math.sin(ms / 150 + person * Number(!spot.room))) * spot.size * 0.12 * Number(cheers);
		return { ...spot, person, face, y, crowned: !relief && beat.act === "climb" };
	});
}

/**
 * Those who are across leap to the far bank: the last of them at the end, and any earlier as the rest jump on.
 * @type {(frame: Frame) => Pose[]}
 */
function arriving({ bank, stand, before, beat, deck, ms, end, relief }) {
	const from = { land: before, cross: stand }[/** @type {string} */ (beat.act)];
	return [...bank].map(([person, spot]) => {
		const to = { ...spot, x: spot.x + end };
		const part = clamp((ms - scatter(person, 6) * 150) / 700);
		const hop = Math.abs(Math.sin(ms / 130)) * spot.size * 0.14 * Number(part === 1 && ms < 1630 && beat.act === "cross");
		const pose = leap(from?.spots.get(person) ?? to, to, [part, deck.panel * 0.7 * Number(from?.spots.has(person) === true)]);
		return { ...pose, y: pose.y - hop, person, face: ["pal-win", "pal-fall"][Number(relief !== "")], crowned: !relief };
	});
}

const ACTS = { ready: running, run: running, land: landing, break: holding, climb: holding, cross: () => [] };

/** @param {Frame} frame */
export function posesOf(frame) {
	return [...ACTS[frame.beat.act](frame), ...arriving(frame)];
}
