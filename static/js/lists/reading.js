// Keeps a reading's count and marks true as boxes are ticked, and its place when it is read again.
import { within } from "../events.js";
import { handOver } from "../handover.js";
import { field, fields, form } from "../list/form.js";

/** @param {HTMLInputElement} box */
function mark(box) {
	const label = /** @type {HTMLElement} */ (box.parentElement);
	delete label.dataset.read;
	delete label.dataset.leftOut;
	label.setAttribute(["data-left-out", "data-read"][Number(box.checked)], box.value);
}

function count() {
	const [one, many] = JSON.parse(field("read").dataset.counts ?? "");
	const people = fields("#reading [name=keep]:checked").length;
	field("read").textContent = [many, one][Number(people === 1)].replace(/\d+/, people);
}

form.addEventListener("change", (event) => {
	const box = within(event, "#reading [name=keep]");
	if (box instanceof HTMLInputElement) {
		mark(box);
		count();
	}
});

const before = handOver("bridge-reading", () => ({ focus: document.activeElement?.id }));
if (field("reading") && before?.focus?.match(/^(column-|shorten|more)/)) {
	field(before.focus)?.focus();
}
