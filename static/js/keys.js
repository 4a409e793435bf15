// Keyboard shortcuts.
import { Burst } from "./burst.js";
import { within } from "./events.js";
import { press } from "./queue.js";
import { onSwap } from "./swap.js";
import { switches } from "./switches.js";

/** @type {Record<string, string>} */
const NAMED_KEYS = { ArrowUp: "U", ArrowDown: "D", Enter: "R" };

/** What a Latin layout prints on a letter's key. Dvorak has an apostrophe where QWERTY has Q. */
const LATIN = /^[\p{Script=Latin}']$/u;

/** These press whatever has the focus, so their meaning changes with the scene. */
const ACTIVATORS = ["Enter", " "];

const OPEN_OVERLAY = "dialog[open], [aria-modal=true]:not([hidden]), header details[open], header [aria-expanded=true]";

/** An activator that is still being hit for the scene before. */
const drumming = new Burst();
let lastKey = "";

/**
 * On a Latin layout a key means its letter. On others, and in Korean input mode, it means its place.
 * @param {KeyboardEvent} event
 */
function keyOf(event) {
	if (LATIN.test(event.key)) {
		return event.key.toUpperCase();
	}
	return NAMED_KEYS[event.key] ?? event.code.replace("Key", "");
}

/** @param {KeyboardEvent} event */
function isShortcut(event) {
	const typing = within(event, "input, textarea, select, [contenteditable]");
	const activating = event.key === "Enter" && within(event, "a, button, summary");
	const forBrowser = event.ctrlKey || event.metaKey || event.altKey;
	const forWidget = event.defaultPrevented || document.querySelector(OPEN_OVERLAY);
	return switches.shortcuts && !event.repeat && !typing && !activating && !forBrowser && !forWidget;
}

/** @param {KeyboardEvent} event */
function isLeftOver(event) {
	if (event.key !== lastKey) {
		drumming.end();
	}
	lastKey = event.key;
	const heldEnter = event.repeat && event.key === "Enter" && within(event, "main button");
	return drumming.absorbs() || heldEnter;
}

/**
 * Q goes by way of the Quit on screen, which may be guarded.
 * @param {string} key
 * @returns {boolean} Whether the key was the game's.
 */
function play(key) {
	const quit = document.querySelector(".commands .guard:not([open]) summary, #command-Q");
	if (key === "Q" && quit instanceof HTMLElement) {
		quit.click();
		return true;
	}
	return press(key);
}

// On the window, so that every widget has heard the key first.
addEventListener("keydown", (event) => {
	if (isLeftOver(event) || (isShortcut(event) && play(keyOf(event)))) {
		event.preventDefault();
	}
});

document.addEventListener("pointerdown", () => {
	lastKey = "";
});

// A click in the header leaves the keys with the game: Enter must not press the same thing again.
document.addEventListener("click", (event) => {
	if (event.detail > 0) {
		/** @type {HTMLElement | null} */ (within(event, "header button, #modes[open] summary"))?.blur();
	}
});

onSwap(({ newScene }) => newScene && ACTIVATORS.includes(lastKey) && drumming.extend());
