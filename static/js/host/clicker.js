// The space bar and a presenter's clicker press the button that moves the show on, or back.
import { within } from "../events.js";

/** @type {Record<string, string>} */
const BUTTONS = {
	" ": "[data-advance]",
	PageDown: "[data-advance]",
	ArrowRight: "[data-advance]",
	PageUp: "[data-back]",
	ArrowLeft: "[data-back]",
};

/** @param {KeyboardEvent} event */
function isTaken(event) {
	const activates = event.key === " " && within(event, "button:not(.move), summary");
	const forBrowser = event.ctrlKey || event.metaKey || event.altKey;
	return activates || forBrowser || within(event, "input") || document.querySelector(".guard[open]");
}

document.addEventListener("keydown", (event) => {
	const button = BUTTONS[event.key] && document.querySelector(BUTTONS[event.key]);
	if (button instanceof HTMLElement && !isTaken(event)) {
		event.preventDefault();
		if (!event.repeat) {
			button.click();
		}
	}
});
