// What is typed replaces the suggested name. A tap sets the caret after the focus, so both select it.
import { within } from "../events.js";

/** @param {Event} event */
function selectSuggestion(event) {
	const field = within(event, "[data-suggested]");
	if (field instanceof HTMLInputElement) {
		field.select();
	}
}

document.addEventListener("focusin", selectSuggestion);
document.addEventListener("click", selectSuggestion);
document.addEventListener("input", (event) => within(event, "[data-suggested]")?.removeAttribute("data-suggested"));
