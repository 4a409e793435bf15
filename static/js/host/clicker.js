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

/** Whether the focus is where the keyboard put it. A button keeps it after a click too, and must not take the next Space. */
let tabbed = true;

document.addEventListener("pointerdown", () => {
	tabbed = false;
});

document.addEventListener("keyup", (event) => {
	tabbed ||= event.key === "Tab";
});

/** @param {KeyboardEvent} event */
function isTaken(event) {
	const activates = event.key === " " && tabbed && within(event, "button:not(.move), summary, [type=checkbox]");
	const types = within(event, "input:not([type=checkbox])") && !event.key.startsWith("Page");
	const forBrowser = event.ctrlKey || event.metaKey || event.altKey;
	return activates || forBrowser || types || document.querySelector(".guard[open]");
}

document.addEventListener("keydown", (event) => {
	const button = BUTTONS[event.key] && document.querySelector(BUTTONS[event.key]);
	if (button instanceof HTMLElement && !isTaken(event)) {
		event.preventDefault();
		tabbed = false;
		if (!event.repeat) {
			button.click();
		}
	}
});
