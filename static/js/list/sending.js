// Sends the form once, never with more than the server takes, and by itself when there is something new to read.
import { within } from "../events.js";
import { field, form, showError } from "./form.js";
import { OPENING } from "./storage.js";

/** The server's limit, less the other fields. */
const MOST_BYTES = 2 * 1024 * 1024 - 4096;

/** A second press within this time is the same wish. */
const SENDING_MS = 4000;

let sentAt = -Infinity;

/** @param {Event} event */
function check(event) {
	if (new Blob([...new FormData(form).values()]).size > MOST_BYTES) {
		event.preventDefault();
		showError(form.dataset.tooLarge);
		Object.assign(field("file") ?? {}, { value: "" });
	}
	if (performance.now() - sentAt < SENDING_MS) {
		event.preventDefault();
	}
}

// On the document, so that it sees what the form's own listeners have changed or stopped.
document.addEventListener("submit", (event) => {
	check(event);
	if (!event.defaultPrevented) {
		sentAt = performance.now();
	}
});

form.addEventListener("change", (event) => within(event, "#file, [data-reread]") && field("review").click());

addEventListener("pageshow", () => {
	sentAt = -Infinity;
	sessionStorage.removeItem(OPENING);
});
