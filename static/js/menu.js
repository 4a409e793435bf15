// The mode menu is a details element, which opens and closes by itself. This adds what a keyboard needs.
import { within } from "./events.js";

const menu = /** @type {HTMLDetailsElement} */ (document.getElementById("modes"));

// It listens first and lets no key through, so that none plays the game under the open menu.
addEventListener("keydown", (event) => {
	if (menu.open) {
		event.stopImmediatePropagation();
	}
	if (menu.open && event.key === "Escape") {
		menu.open = false;
		menu.querySelector("summary")?.focus();
	}
}, true);

document.addEventListener("focusin", (event) => {
	menu.open &&= within(event, "#modes") !== null;
});
