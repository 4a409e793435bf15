// Keeps what is typed into a form marked data-draft, in this tab, until the form has done its job.
import { onSwap } from "../swap.js";

const FORM = "form[data-draft]";

/** @typedef {Record<string, string | boolean>} Draft */

/** The key of the draft whose form is on screen, or "". */
let shown = "";

function fields() {
	return /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(`${FORM} :is(textarea, input:not([type=hidden]))`));
}

/** @param {HTMLInputElement} field */
function contentOf(field) {
	if (field.type === "checkbox") {
		return "checked";
	}
	return "value";
}

function currentKey() {
	return document.querySelector(FORM)?.getAttribute("data-draft")?.replace(/^/, "bridge-draft-") ?? "";
}

/** @param {() => void} useStorage */
function ifAllowed(useStorage) {
	try {
		useStorage();
	} catch {
		// Storage is blocked or damaged, so what is typed lasts for this page.
	}
}

function save() {
	if (shown) {
		const draft = Object.fromEntries([...fields()].map((field) => [field.name, field[contentOf(field)]]));
		sessionStorage.setItem(shown, JSON.stringify(draft));
	}
}

function restore() {
	shown = currentKey();
	/** @type {Draft} */
	const draft = JSON.parse(sessionStorage.getItem(shown) ?? "{}");
	for (const field of fields()) {
		Object.assign(field, { [contentOf(field)]: draft[field.name] ?? field[contentOf(field)] });
	}
}

/** A reply that still has the form has the last word on its content. One without has used it. */
function follow() {
	const before = shown;
	shown = currentKey();
	if (before) {
		sessionStorage.removeItem(before);
		save();
	}
}

ifAllowed(restore);
document.addEventListener("input", () => ifAllowed(save));
onSwap(() => ifAllowed(follow));
