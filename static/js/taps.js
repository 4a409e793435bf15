// Taps that meet a screen as it changes under the finger.
import { press } from "./queue.js";

/** @type {HTMLLabelElement | undefined} The panel that a finger is on. */
let touchedPanel;
let lastClickWasMove = false;

// A swap under the finger takes the panel away, and its click with it.
document.addEventListener("pointerdown", (event) => {
	touchedPanel = [...document.querySelectorAll("label")].find((label) => label === event.target && label.closest(".deck"));
});
document.addEventListener("pointerup", () => {
	if (touchedPanel && !touchedPanel.isConnected) {
		press(touchedPanel.textContent ?? "");
	}
	touchedPanel = undefined;
});

// Down appears where Retry and Start were, so the second half of a double tap on those would step.
document.addEventListener("click", (event) => {
	const isMove = event.target instanceof Element && event.target.closest(".move, .deck label") !== null;
	if (isMove && !lastClickWasMove && event.detail === 2) {
		event.preventDefault();
	}
	lastClickWasMove = isMove;
});
