// Keeps the canvas on the beat that the page holds. A frame depends only on that and the time, so anyone can join anywhere.
import { onRegions } from "../room/regions.js";
import { announce, onSwap } from "../swap.js";
import { drawFrame } from "./frame.js";
import { deckOf, layOut } from "./layout.js";
import { DENSITY, forgetPictures } from "./pictures.js";
import { playBeat } from "./tunes.js";

/** By then every beat has come to rest, but for a tremble on the cracks. */
const AT_REST_MS = 2000;
const COLOURS = ["glass", "glass-side", "glass-edge", "glint", "steel", "cloud"];
const stills = matchMedia("(prefers-reduced-motion)");

let playing = { key: "", began: 0 };
let nextFrame = 0;

/** @param {HTMLElement} stage */
function settingOf(stage) {
	const canvas = /** @type {HTMLCanvasElement} */ (stage.querySelector("canvas"));
	Object.assign(canvas, { width: stage.clientWidth * DENSITY, height: stage.clientHeight * DENSITY });
	const colours = COLOURS.map((name) => getComputedStyle(stage).getPropertyValue(`--${name}`));
	const { down = "", up = "", relief = "", me } = stage.dataset;
	return { pen: /** @type {import("./pen.js").Pen} */ (canvas.getContext("2d")), colours, sides: [down, up], relief, me: Number(me) };
}

/**
 * @returns {import("./layout.js").Runner[]} A seat's look is as in every room.
 */
function cast() {
	/** @type {{names: string[], seats: number[]}} */
	const { names, seats } = JSON.parse(document.getElementById("cast")?.dataset.json ?? "");
	return seats.map((seat, i) => ({ name: names[i], tint: (seat - 1) % 8, wear: (seat - 1) % 9 }));
}

/**
 * The banks are the sprite's own pictures, which the stylesheet lights by day or by night.
 * @param {HTMLElement} stage
 * @param {import("./frame.js").Frame} frame
 */
function placeBanks(stage, { camera, end, deck }) {
	[-deck.gap, end].forEach((x, i) => {
		const { style } = /** @type {HTMLElement} */ (stage.children[i + 1]);
		style.transform = `translate(${Math.round(Math.max(-deck.width, Math.min(x - camera, 2 * deck.width)))}px)`;
		style.visibility = "visible";
	});
}

/**
 * @param {HTMLElement} stage
 * @param {Parameters<typeof drawFrame>[0]} plan
 */
function play(stage, plan) {
	const ms = Math.max(performance.now() - playing.began, AT_REST_MS * Number(stills.matches));
	placeBanks(stage, drawFrame(plan, ms));
	if (!stills.matches && (ms < AT_REST_MS || plan.beat.act === "land")) {
		nextFrame = requestAnimationFrame(() => play(stage, plan));
	}
}

/** @param {import("./walk.js").Beat} beat */
function begin(beat) {
	playing = { key: beat.key, began: performance.now() - beat.elapsed };
	playBeat(beat);
	if (beat.say) {
		announce(beat.say);
	}
}

function stageBeat() {
	const [stage, cue] = ["draw-stage", "beat"].map((id) => document.getElementById(id));
	cancelAnimationFrame(nextFrame);
	if (stage && cue) {
		const beat = JSON.parse(cue.dataset.json ?? "");
		if (beat.key !== playing.key) {
			begin(beat);
		}
		play(stage, { ...layOut(deckOf(stage), cast(), beat), ...settingOf(stage) });
	}
}

const resizes = new ResizeObserver(stageBeat);

function stageScreen() {
	resizes.disconnect();
	document.querySelectorAll("#draw-stage").forEach((stage) => resizes.observe(stage));
	if (!document.getElementById("draw-stage")) {
		forgetPictures();
	}
}

onRegions(stageBeat);
onSwap(stageScreen);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", stageBeat);
stageScreen();
