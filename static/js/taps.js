// Taps that meet a screen as it changes under the finger.
import { within } from "./events.js";
import { press } from "./queue.js";

/** @type {Element | null} The panel that a finger is on. */
let touchedPanel = null;
let lastClickWasMove = false;

// A swap under the finger takes the panel away, and its click with it.
document.addEventListener("pointerdown", (event) => {
	touchedPanel = within(event, ".deck label");
});
document.addEventListener("pointerup", () => {
	if (touchedPanel && !touchedPanel.isConnected) {
		press(touchedPanel.textContent ?? "");
	}
	touchedPanel = null;
});

// Down appears where Retry and Start were, so the second half of a double tap on those would step.
document.addEventListener("click", (event) => {
	const isMove = within(event, ".move, .deck label") !== null;
	if (isMove && !lastClickWasMove && event.detail === 2) {
		event.preventDefault();
	}
	lastClickWasMove = isMove;
});
