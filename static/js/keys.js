// Keyboard shortcuts.
import { within } from "./events.js";
import { press } from "./queue.js";
import { switches } from "./switches.js";

/** @type {Record<string, string>} */
const NAMED_KEYS = { ArrowUp: "U", ArrowDown: "D", Enter: "R" };

/** What a Latin layout prints on a letter's key. Dvorak has an apostrophe where QWERTY has Q. */
const LATIN = /^[\p{Script=Latin}']$/u;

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
	const activating = event.key === "Enter" && within(event, "a, button");
	const forBrowser = event.ctrlKey || event.metaKey || event.altKey;
	return switches.shortcuts && !event.repeat && !typing && !activating && !forBrowser;
}

document.addEventListener("keydown", (event) => {
	// The focus moves from button to button, so a held Enter would play the game by itself.
	const heldEnter = event.repeat && event.key === "Enter" && within(event, ".dock button");
	if (heldEnter || (isShortcut(event) && press(keyOf(event)))) {
		event.preventDefault();
	}
});
