// The buttons that fill in a bridge's length.
import { onClick } from "./events.js";

function lengthField() {
	return /** @type {HTMLInputElement} */ (document.getElementById("length"));
}

/** @param {HTMLElement} preset */
function choosePreset(preset) {
	lengthField().value = preset.dataset.length ?? "";
	withdrawError(lengthField());
	markPreset();
}

/** @param {HTMLElement} field One that now holds a valid value. */
function withdrawError(field) {
	if (field.hasAttribute("aria-invalid")) {
		field.removeAttribute("aria-invalid");
		field.setAttribute("aria-describedby", field.getAttribute("aria-describedby")?.replace("error ", "") ?? "");
		document.getElementById("error")?.remove();
	}
}

function markPreset() {
	for (const preset of document.querySelectorAll(".preset[data-length]")) {
		preset.setAttribute("aria-current", String(preset.getAttribute("data-length") === lengthField().value));
	}
}

onClick(".preset[data-length]", choosePreset);
document.addEventListener("input", markPreset);
