// The party's form: the length that goes with a rule, and the way to the draw.
import { chipFields } from "./chips.js";

const USUAL_LENGTH = "10";

let typedLength = false;

/** @param {string} id */
function field(id) {
	return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** @param {string} rule A file's length is left blank, for the server to fit it. */
function offerLength(rule) {
	const length = field("length");
	if (!typedLength || !length.value) {
		length.value = { file: "" }[rule] ?? (length.defaultValue || USUAL_LENGTH);
	}
}

document.addEventListener("input", (event) => {
	const { name, value } = /** @type {HTMLInputElement} */ (event.target);
	typedLength ||= name === "length";
	if (name === "rule" && event.isTrusted) {
		offerLength(value);
	}
});

// The draw has a script of its own, so the browser itself posts there.
document.addEventListener("submit", (event) => {
	if (event.submitter?.id === "to-draw") {
		event.stopPropagation();
		takeChipsAlong();
	}
});

function takeChipsAlong() {
	if (chipFields().some((chip) => chip.value !== chip.defaultValue)) {
		field("players").value = chipFields().map((chip) => chip.value).join("\n");
	}
}
