// A quit that ends a day, or everyone's game, takes a second press.
import { announce } from "./swap.js";

/** @returns {boolean} Whether there was a warning still to show. */
export function warnBeforeQuit() {
	const warning = document.getElementById("quit-warning");
	if (!warning?.hidden) {
		return false;
	}
	warning.hidden = false;
	warning.closest("form")?.classList.add("warned");
	announce(warning.textContent ?? "");
	return true;
}
