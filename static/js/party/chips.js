// The names as they were read. A correction is sent with Enter, or as soon as the player turns to something else.
// What is typed or removed while one is on its way is carried over to the reply's chips, and sent in its turn.
import { within } from "../events.js";
import { isPosting } from "../post.js";
import { onSwap } from "../swap.js";

/** @type {{field: HTMLInputElement, name: string}[]} The chips that the post in flight will bring back, in order. */
let sent = [];

/** @type {HTMLButtonElement | null} The last press that came too early to be sent. */
let waiting = null;

/** @type {EventTarget | null} The field that the player is typing in. */
let focused = null;

export function chipFields() {
	return [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".editable input"))];
}

/** @param {Element | null} button */
function fieldDroppedBy(button) {
	return button?.closest("li")?.querySelector("input");
}

/** @param {Event} event */
function sendOnLeaving(event) {
	if (!within(event, "#order, #correction button, .enter") && document.getElementById("order") && chipFields().some(isEdited)) {
		/** @type {HTMLElement} */ (document.querySelector(".enter")).click();
	}
}

/** @param {HTMLInputElement} field */
function isEdited(field) {
	return field.value !== field.defaultValue;
}

/** @param {SubmitEvent} event */
function noteSubmit(event) {
	const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
	if (isPosting()) {
		holdBack(button);
		return;
	}
	const kept = chipFields().filter((field) => field.value.trim() && field !== fieldDroppedBy(button) && button?.name !== "instead");
	[sent, waiting] = [kept.map((field) => ({ field, name: field.value })), null];
}

/** @param {HTMLButtonElement | null} button A blank chip is no one, so one that is removed is blanked. */
function holdBack(button) {
	const dropped = fieldDroppedBy(button);
	if (dropped) {
		write(dropped, "");
	}
	waiting = button;
}

/**
 * @param {HTMLInputElement} field
 * @param {string} name
 */
function write(field, name) {
	field.value = name;
	field.previousElementSibling?.replaceChildren(name);
}

/**
 * The reply may have drawn the order anew, so a chip is found by its name before its place.
 * @param {{field: HTMLInputElement, name: string}} chip
 * @param {number} place
 */
function carryOver({ field, name }, place) {
	const fresh = chipFields().find((other) => other.defaultValue === name && isAlone(name)) ?? chipFields()[place];
	if (fresh && field.value !== name) {
		write(fresh, field.value);
	}
	if (fresh && field === focused) {
		fresh.focus();
		fresh.setSelectionRange(field.selectionStart, field.selectionEnd);
	}
}

/** @param {string} name */
function isAlone(name) {
	return sent.filter((chip) => chip.name === name).length === 1;
}

/** Nothing is repeated for a second tap on the same button, which changed nothing. */
function sendWaiting() {
	const again = [...document.querySelectorAll("[name=back], #fit")].find((button) => button.outerHTML === waiting?.outerHTML);
	if (waiting && (again || chipFields().some(isEdited))) {
		/** @type {HTMLElement} */ (again ?? document.querySelector(".enter")).click();
	}
}

document.addEventListener("pointerdown", sendOnLeaving);
document.addEventListener("focusin", (event) => {
	sendOnLeaving(event);
	if (sent.every(({ field }) => field.isConnected)) {
		focused = event.target; // And not where a swap has put it.
	}
});
document.addEventListener("submit", noteSubmit);

document.addEventListener("input", (event) => {
	const field = /** @type {HTMLInputElement} */ (event.target);
	field.closest(".editable")?.querySelector("bdi")?.replaceChildren(field.value);
	if (field.id === "players") {
		document.getElementById("refused")?.remove(); // They were read from another text.
	}
});

onSwap(({ newScene }) => {
	sent.forEach(carryOver);
	sent = [];
	setTimeout(sendWaiting); // Once the post has ended, and ahead of any move that waits for it.
	if (!newScene) {
		document.querySelector(".turns")?.removeAttribute("data-drawing"); // A correction draws no numbers.
	}
});
