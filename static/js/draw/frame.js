// One frame of the show, from a beat's plan and the time since that began.
import { drawBridge, drawHole } from "./bridge.js";
import { drawFall } from "./fall.js";
import { drawFigures } from "./figures.js";
import { ease, mix } from "./maths.js";
import { DENSITY } from "./pictures.js";
import { JUMP_MS, posesOf } from "./poses.js";

/**
 * @typedef {object} Setting What a page says of its stage.
 * @property {import("./pen.js").Pen} pen
 * @property {number} me The viewer's own place in the cast, or -1.
 * @property {string[]} sides What the lower and the upper panel are called.
 * @property {string} relief What those say who escape a forfeit. Empty for any other stake.
 * @property {string[]} colours Glass, its side, its edge, its glint, steel and cloud.
 */

/** @typedef {import("./layout.js").Plan & Setting & ReturnType<typeof shotOf> & {ms: number}} Frame */

const PAN_MS = 800;

/**
 * The column widens under the jump, and the last stretch of glass closes under those who cross.
 * @param {import("./layout.js").Plan} plan
 * @param {number} ms
 */
function shotOf({ beat, stand, before, deck }, ms) {
	const arrived = Math.max(ease(ms / JUMP_MS), Number(beat.act !== "land"));
	const crossed = ease(ms / PAN_MS) * Number(beat.act === "cross");
	const [width, ahead] = [mix(before.ahead, stand.width, arrived), stand.ahead * arrived * (1 - crossed)];
	const end = stand.x + width + ahead + deck.gap * (1 + Math.min(1, ahead / deck.gap));
	const following = mix(before.x + before.width - before.edge, stand.x + stand.width - stand.edge, arrived);
	return { width, ahead, end, camera: Math.round(mix(following, stand.x + stand.width - deck.width * 0.1, crossed)) };
}

/** @param {Frame} frame */
function shake({ beat, ms, deck }) {
	return Math.round(Math.max(0, 1 - ms / 200) * Math.sin(ms / 5) * deck.unit * 10) * Number(beat.act === "break");
}

/**
 * @param {import("./layout.js").Plan & Setting} plan
 * @param {number} ms
 * @returns {Frame}
 */
export function drawFrame(plan, ms) {
	const frame = { ...plan, ...shotOf(plan, ms), ms };
	frame.pen.setTransform(DENSITY, 0, 0, DENSITY, 0, 0);
	frame.pen.clearRect(0, 0, plan.deck.width, plan.deck.height);
	frame.pen.translate(-frame.camera, shake(frame));
	drawHole(frame);
	drawFall(frame);
	drawBridge(frame);
	drawFigures(frame, posesOf(frame));
	return frame;
}
