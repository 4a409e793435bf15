// Shows a press at once, ahead of its reply.
import { wakeSound } from "./sound.js";
import { currentScreen } from "./swap.js";

const PRESSED_MS = 120;

/** @param {string} key */
export function acknowledge(key) {
	const button = document.querySelector(`.dock [value="${key}"], .dock [data-key="${key}"]`);
	button?.classList.add("pressed");
	setTimeout(() => button?.classList.remove("pressed"), PRESSED_MS);
	wakeSound();
}

/**
 * Lights the panels that the presses are heading for, and brings the move buttons back during a retry.
 * @param {string[]} keys
 */
export function showUnanswered(keys) {
	currentScreen().classList.toggle("retrying", keys[0] === "R");
	document.querySelectorAll(".deck .focus.next, .deck .focus.next ~ div").forEach((column, i) => {
		column.firstElementChild?.classList.toggle("chosen", keys[i] === "U");
		column.lastElementChild?.classList.toggle("chosen", keys[i] === "D");
	});
}
