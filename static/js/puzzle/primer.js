// The explanation of the clues is a details element. This opens it on a first visit, and makes it a modal dialog.
import { onClick } from "../events.js";
import { currentScreen } from "../swap.js";
import { noteExplained, wasExplained } from "./notebook.js";

function primer() {
	return /** @type {HTMLDetailsElement | null} */ (document.getElementById("primer"));
}

/** Where the focus goes when it closes. */
let wayBack = "";

/** @param {string} opener */
function open(opener) {
	const dialog = /** @type {HTMLElement} */ (primer()?.querySelector("[role=dialog]"));
	wayBack = opener;
	primer()?.setAttribute("open", "");
	dialog.setAttribute("aria-modal", "true");
	currentScreen().classList.add("explaining");
	dialog.focus({ preventScroll: true });
}

function close() {
	noteExplained();
	currentScreen().classList.remove("explaining");
	primer()?.removeAttribute("open");
	primer()?.querySelector("[role=dialog]")?.removeAttribute("aria-modal");
	/** @type {HTMLElement | null} */ (document.querySelector(wayBack))?.focus({ preventScroll: true });
}

/** @type {Record<string, () => void>} */
const KEYS = { Escape: close, Enter: close, Tab: () => document.getElementById("primer-done")?.focus() };

// It listens first and lets no key through, so that none plays or pencils under it.
addEventListener("keydown", (event) => {
	if (primer()?.open) {
		event.stopImmediatePropagation();
	}
	if (primer()?.open && KEYS[event.key]) {
		event.preventDefault();
		KEYS[event.key]();
	}
}, true);

onClick("#primer summary", () => open("#primer summary"));
onClick("#primer-done", close);

if (primer()?.hasAttribute("data-newcomer") && !wasExplained()) {
	open("#puzzle");
}
