// One queue for every press, with one post in flight. The next post waits for the swap,
// so that it carries the new turn.
import { post } from "./post.js";
import { wakeSound } from "./sound.js";
import { currentScene } from "./swap.js";

/** @type {Record<string, string>} */
const FIELD_OF_KEY = { U: "move", D: "move", R: "command", Q: "command" };
/** @type {Record<string, string>} */
const FIELD_OF_SCENE = { crossing: "move", fell: "command" };
const MOST_MOVES = 20;
const PRESSED_MS = 120;

/** @type {string[]} Presses that have no reply yet, the ones in flight first. */
let unanswered = [];
let posting = false;

/** While a post is out, only moves may follow it: an R or a Q must answer a fall that was seen. */
function expectedField() {
	if (posting) {
		return "move";
	}
	return FIELD_OF_SCENE[currentScene()];
}

/**
 * @param {string} key U, D, R or Q.
 * @returns {boolean} Whether the game took it.
 */
export function press(key) {
	if (!(key in FIELD_OF_KEY) || FIELD_OF_KEY[key] !== expectedField()) {
		return false;
	}
	unanswered.push(key);
	acknowledge(key);
	sendUnanswered();
	return true;
}

/**
 * Posts a form that is not the game's own, such as the one that starts it.
 * @param {HTMLFormElement} form
 */
export function submit(form) {
	if (!posting) {
		wakeSound();
		void exchange(form, []);
	}
}

function sendUnanswered() {
	const form = document.querySelector("form.dock");
	markPanels();
	if (!posting && unanswered.length > 0 && form instanceof HTMLFormElement) {
		void exchange(form, unanswered.slice(0, MOST_MOVES));
	}
}

/**
 * Presses behind a fall, a win or a failure were meant for a board that never came, and are dropped.
 * @param {HTMLFormElement} form
 * @param {string[]} keys
 */
async function exchange(form, keys) {
	setPosting(true);
	const accepted = await post(form, keys.map((key) => [FIELD_OF_KEY[key], key]));
	setPosting(false);
	unanswered = unanswered.slice(keys.length);
	if (!accepted || currentScene() !== "crossing") {
		unanswered = [];
	}
	sendUnanswered();
}

/** @param {boolean} value */
function setPosting(value) {
	posting = value;
	document.body.classList.toggle("posting", value);
}

/** @param {string} key */
function acknowledge(key) {
	const button = document.getElementById(`${FIELD_OF_KEY[key]}-${key}`);
	button?.classList.add("pressed");
	setTimeout(() => button?.classList.remove("pressed"), PRESSED_MS);
	wakeSound();
}

/** Lights the panels that the unanswered presses are heading for. */
function markPanels() {
	document.querySelectorAll(".deck .focus.next, .deck .focus.next ~ div").forEach((column, i) => {
		column.firstElementChild?.classList.toggle("chosen", unanswered[i] === "U");
		column.lastElementChild?.classList.toggle("chosen", unanswered[i] === "D");
	});
}
