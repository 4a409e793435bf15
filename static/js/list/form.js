// The form that holds a list.

export const form = /** @type {HTMLFormElement} */ (document.getElementById("list"));

/**
 * @param {string} id
 * @returns {HTMLInputElement} Null on a screen that lacks it.
 */
export function field(id) {
	return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** @param {string} selector */
export function fields(selector) {
	return [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(selector))];
}

/** @returns {HTMLInputElement | undefined} A room's own form has none. */
export function purpose() {
	return fields("[name=for]:checked")[0];
}

/** @param {string} [textContent] */
export function showError(textContent) {
	field("error")?.remove();
	const line = Object.assign(document.createElement("p"), { id: "error", className: "error", textContent });
	line.setAttribute("role", "alert");
	form.querySelector(".heading")?.after(line);
	line.scrollIntoView({ block: "nearest" });
}

/** @param {import("./storage.js").Member} member */
export function written({ label, chances }) {
	return `${label}*${chances}`.replace(/^([^*]*)\*1$/, "$1");
}

/** The boxes of a reading's people, ticked or not. A line that was left out is no one. */
export function peopleRead() {
	return fields("#reading .ticks:not([data-lines]) input, [data-lines] :checked");
}

/** @param {HTMLInputElement} box A person's, on a reading. */
export function memberOf(box) {
	return { label: box.value, chances: Number(box.dataset.chances) };
}
