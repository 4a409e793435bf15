// Wires the page's forms and controls to the rest. Listeners sit on the document, so they outlive swaps.
import { within } from "./events.js";
import "./drafts.js";
import "./keys.js";
import "./language.js";
import "./menu.js";
import "./share.js";
import "./taps.js";
import { press, submit } from "./queue.js";
import { playSound, wakeSound } from "./sound.js";
import { flip } from "./switches.js";

/** @type {Record<string, (control: HTMLElement) => unknown>} */
const CLICKS = {
	".preset": choosePreset,
	"#switch-shortcuts": flip,
	"#switch-sound": flipSound,
	"#failure": (message) => message.remove(),
};

/** @param {HTMLElement} preset */
function choosePreset(preset) {
	const field = /** @type {HTMLInputElement} */ (document.getElementById("length"));
	field.value = preset.dataset.length ?? "";
	markPreset();
}

function markPreset() {
	const field = /** @type {HTMLInputElement} */ (document.getElementById("length"));
	for (const preset of document.querySelectorAll(".preset")) {
		preset.setAttribute("aria-current", String(preset.getAttribute("data-length") === field.value));
	}
}

/** @param {HTMLElement} button */
function flipSound(button) {
	flip(button);
	wakeSound();
	playSound("crossing");
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function takeOver(form, button) {
	if (form.matches(".dock")) {
		press(button?.getAttribute("value") ?? "");
		return;
	}
	submit(form);
}

document.addEventListener("submit", (event) => {
	// A browser too old to name the button posts the plain form.
	if (event.submitter !== undefined) {
		event.preventDefault();
		takeOver(/** @type {HTMLFormElement} */ (event.target), event.submitter);
	}
});

document.addEventListener("click", (event) => {
	for (const [selector, act] of Object.entries(CLICKS)) {
		const control = within(event, selector);
		if (control instanceof HTMLElement) {
			event.preventDefault();
			act(control);
		}
	}
});

document.addEventListener("input", markPreset);

// A page that Back brings out of the browser's memory may show an old board.
addEventListener("pageshow", (event) => event.persisted && location.reload());

document.documentElement.classList.add("scripted");
