// The player's switches, sound, shortcuts and the clock, kept in this browser.
import { onClick } from "./events.js";

/** @type {Record<string, boolean>} */
export const switches = { sound: false, shortcuts: true, clock: true };

function restoreSwitches() {
	try {
		Object.assign(switches, JSON.parse(localStorage.getItem("bridge-switches") ?? "{}"));
	} catch {
		// Storage is blocked or damaged, so the defaults stand.
	}
	for (const name of Object.keys(switches)) {
		document.getElementById(`switch-${name}`)?.setAttribute("aria-pressed", String(switches[name]));
	}
}

/** @param {Element} button */
export function flip(button) {
	const name = button.id.replace("switch-", "");
	switches[name] = !switches[name];
	button.setAttribute("aria-pressed", String(switches[name]));
	try {
		localStorage.setItem("bridge-switches", JSON.stringify(switches));
	} catch {
		// Storage is blocked, so the choice lasts for this page.
	}
}

restoreSwitches();
addEventListener("storage", restoreSwitches);
onClick("#switch-shortcuts", flip);
