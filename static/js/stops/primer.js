// The lessons are a details element. This makes it a modal dialog, and opens it for each kind of sign that a player has not met.
import { onClick } from "../events.js";
import { onSwap } from "../swap.js";
import { noteTaught, wasTaught } from "./notebook.js";

function primer() {
	return /** @type {HTMLDetailsElement | null} */ (document.getElementById("primer"));
}

function lessons() {
	return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#primer [data-kind]"))];
}

/** Where the focus goes when it closes. */
let wayBack = "";

/**
 * @param {string} opener
 * @param {"all" | "new"} title
 * @param {HTMLElement[]} shown
 */
function open(opener, title, shown) {
	const [dialog, heading] = [/** @type {HTMLElement} */ (primer()?.querySelector("[role=dialog]")), document.getElementById("primer-title")];
	wayBack = opener;
	heading?.replaceChildren(heading.dataset[title] ?? "");
	lessons().forEach((lesson) => (lesson.hidden = !shown.includes(lesson)));
	primer()?.setAttribute("open", "");
	dialog.setAttribute("aria-modal", "true");
	dialog.focus({ preventScroll: true });
}

function close() {
	noteTaught(lessons().filter((lesson) => !lesson.hidden && isInPlay(lesson)).map(kindOf));
	primer()?.removeAttribute("open");
	primer()?.querySelector("[role=dialog]")?.removeAttribute("aria-modal");
	/** @type {HTMLElement | null} */ (document.querySelector(wayBack))?.focus({ preventScroll: true });
}

/** @param {HTMLElement} lesson */
function kindOf(lesson) {
	return lesson.dataset.kind ?? "";
}

/** @param {HTMLElement} lesson */
function isInPlay(lesson) {
	return kindOf(lesson) === "play" || document.querySelector(`#puzzle .${kindOf(lesson)}`) !== null;
}

/** In the tutorial, the coach does the teaching. */
function teach() {
	const unmet = lessons().filter((lesson) => isInPlay(lesson) && !wasTaught(kindOf(lesson)));
	if (document.querySelector("[data-coached]")) {
		noteTaught(unmet.map(kindOf).filter((kind) => kind !== "play"));
		return;
	}
	if (unmet.length > 0) {
		open("#puzzle", "new", unmet);
	}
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

onClick("#primer summary", () => open("#primer summary", "all", lessons()));
onClick("#primer-done", close);
onSwap(teach);
teach();
