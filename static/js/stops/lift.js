// Eases the eye along when the window slides, and lifts the fog with a chime.
import { playTune } from "../sound.js";
import { onSwap } from "../swap.js";

const CHIME = [1047, 1319, 1568];

function measure() {
	const view = /** @type {HTMLElement | null} */ (document.querySelector(".stop-view"));
	return { view, passed: Number(view?.dataset.passed ?? 0), clear: Number(view?.dataset.clear ?? 0) };
}

/**
 * @param {HTMLElement} view
 * @param {string} motion A class, and the property that says by how many columns.
 * @param {number} columns
 */
function move(view, motion, columns) {
	view.style.setProperty(`--${motion}`, String(columns));
	view.classList.toggle(motion, columns !== 0);
}

let before = measure();

onSwap(() => {
	const now = measure();
	if (now.view) {
		move(now.view, "slid", now.passed - before.passed);
		move(now.view, "lifted", now.clear - before.clear);
	}
	if (now.clear > before.clear) {
		playTune(CHIME);
	}
	before = now;
});
