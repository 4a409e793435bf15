// One queue for every press, with one post in flight. The next post waits for the swap,
// so that it carries the new turn.
import { Burst } from "./burst.js";
import { askForPause, hasFailed } from "./failure.js";
import { acknowledge, showUnanswered } from "./feedback.js";
import { idle, isPosting, post } from "./post.js";
import { currentScene } from "./swap.js";

/** @type {Record<string, string>} */
const FIELD_OF_KEY = { U: "move", D: "move", R: "command", Q: "command" };
/** @type {Record<string, string>} */
const FIELD_OF_SCENE = { crossing: "move", fell: "command", picking: "move" };
const MOST_MOVES = 20;

/** Quicker than this, a press is part of a path being typed, and no answer to a message. */
const TYPING_MS = 250;

/** @type {string[]} Presses that have no reply yet, the ones in flight first. */
let unanswered = [];

/** The presses that were meant for a board that never came. */
const astray = new Burst();

/** The press that a failed post lost. It is the one press that is sure to be meant for the board on screen. */
let lost = "";

export function takesPresses() {
	return currentScene() in FIELD_OF_SCENE;
}

/** Only moves may be pressed ahead of a reply, and only where a walk is sure to follow. */
function expectedField() {
	if (unanswered.length === 0) {
		return FIELD_OF_SCENE[currentScene()];
	}
	if (currentScene() === "crossing" || unanswered[0] === "R") {
		return "move";
	}
	return "";
}

/**
 * @param {string} key U, D, R or Q.
 * @returns {boolean} Whether the key was the game's.
 */
export function press(key) {
	if (!(key in FIELD_OF_KEY) || !takesPresses()) {
		return false;
	}
	if (!isAstray(key) && FIELD_OF_KEY[key] === expectedField()) {
		enqueue(key);
	}
	return true;
}

/**
 * Counts a press, and tells the player if it is dropped.
 * @param {string} key
 */
function isAstray(key) {
	const repeatsLost = key === lost && hasFailed() && astray.sinceLastPress() >= TYPING_MS;
	const dropped = astray.absorbs() && !repeatsLost;
	if (dropped && currentScene() !== "picking") {
		askForPause();
	}
	return dropped;
}

/** Drops the presses that wait, and those that follow until the player pauses. */
export function dropBurst() {
	unanswered = [];
	astray.extend();
}

/** @param {string} key */
function enqueue(key) {
	lost = "";
	unanswered.push(key);
	acknowledge(key);
	showUnanswered(unanswered);
	if (unanswered.length === 1) {
		void sendAll();
	}
}

async function sendAll() {
	if (isPosting()) {
		await awaitOtherForm();
	}
	while (unanswered.length > 0) {
		await send(nextPost());
		showUnanswered(unanswered);
	}
}

/** A post holds one command, or moves. */
function nextPost() {
	if (FIELD_OF_KEY[unanswered[0]] === "command") {
		return unanswered.slice(0, 1);
	}
	return unanswered.slice(0, MOST_MOVES);
}

/** The reply to another form, such as a host's, may take the board away. */
async function awaitOtherForm() {
	const scene = currentScene();
	await idle();
	if (currentScene() !== scene) {
		dropBurst();
	}
}

/**
 * Presses behind a fall or a win are dropped. So is the whole burst behind a failure, a refusal
 * or a pick, since the screen after those takes the same keys.
 * @param {string[]} keys
 */
async function send(keys) {
	const dock = /** @type {HTMLFormElement} */ (document.querySelector("form.dock"));
	const isPick = currentScene() === "picking";
	if (!(await post(dock, keys.map((key) => [FIELD_OF_KEY[key], key]))) || isPick) {
		[lost] = keys;
		dropBurst();
	}
	unanswered = unanswered.slice(keys.length);
	if (currentScene() !== "crossing") {
		unanswered = [];
	}
}
