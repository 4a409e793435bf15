// Passes a text on by the first way that works: the share sheet, the clipboard, the older
// copy command, and last the player's own hand.
import { within } from "../events.js";

const COPIED_MS = 3000;

let forgetting = 0;

/** @param {Element} offer */
async function share(offer) {
	try {
		await navigator.share({ text: textOf(offer) });
	} catch (error) {
		if (!(error instanceof Error && error.name === "AbortError")) {
			await copy(offer);
		}
	}
}

/** @param {Element} offer */
async function copy(offer) {
	try {
		await navigator.clipboard.writeText(textOf(offer));
		confirmCopy(offer);
	} catch {
		copySelection(offer);
	}
}

/**
 * In-app browsers and pages on plain http have only this way.
 * @param {Element} offer
 */
function copySelection(offer) {
	offer.querySelector("details")?.setAttribute("open", "");
	getSelection()?.selectAllChildren(contentOf(offer));
	if (!document.execCommand("copy")) {
		tell(offer, "selected");
		return;
	}
	getSelection()?.removeAllRanges();
	confirmCopy(offer);
}

/** @param {Element} offer */
function confirmCopy(offer) {
	putAway();
	tell(offer, "copied");
	forgetting = setTimeout(putAway, COPIED_MS);
}

/** Folds every offer's text and takes its message down. */
function putAway() {
	clearTimeout(forgetting);
	document.querySelectorAll(".offer details").forEach((text) => text.removeAttribute("open"));
	document.querySelectorAll(".offer output").forEach((status) => status.replaceChildren());
}

/** @param {Element} offer */
function contentOf(offer) {
	return /** @type {Element} */ (offer.querySelector(".shared"));
}

/** @param {Element} offer */
function textOf(offer) {
	return contentOf(offer).textContent ?? "";
}

/**
 * @param {Element} offer
 * @param {string} outcome The data attribute that holds the sentence.
 */
function tell(offer, outcome) {
	const status = offer.querySelector("output");
	status?.replaceChildren(status.dataset[outcome] ?? "");
}

/**
 * A desktop's share sheet is a detour: people there paste.
 * @param {Element} button
 */
function pass(button) {
	const offer = /** @type {Element} */ (button.closest(".offer"));
	if (button.matches(".share") && "share" in navigator && matchMedia("(pointer: coarse)").matches) {
		return share(offer);
	}
	return copy(offer);
}

document.addEventListener("click", (event) => {
	const button = within(event, ".offer :is(.share, .copy)");
	if (!within(event, ".shared")) {
		putAway();
	}
	if (button) {
		void pass(button);
	}
});

document.documentElement.classList.add("can-copy");
