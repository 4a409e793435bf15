// The names as they were read. A correction is sent with Enter, or as soon as the player turns to something else.
import { within } from "../events.js";

/** @param {Event} event */
function sendOnLeaving(event) {
	const fields = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("#order input"));
	if (!within(event, "#order, #other-reading") && [...fields].some((field) => field.value !== field.defaultValue)) {
		/** @type {HTMLElement} */ (document.querySelector(".enter")).click();
	}
}

document.addEventListener("pointerdown", sendOnLeaving);
document.addEventListener("focusin", sendOnLeaving);

document.addEventListener("input", (event) => {
	const field = /** @type {HTMLInputElement} */ (event.target);
	field.closest(".editable")?.querySelector("bdi")?.replaceChildren(field.value);
	if (field.id === "players") {
		document.getElementById("refused")?.remove(); // They were read from another text.
	}
});
