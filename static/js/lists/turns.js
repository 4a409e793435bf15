// Who of a saved list is in the next draw.
import { OPENING } from "../list/storage.js";
import { purpose } from "../list/form.js";

/** @typedef {import("../list/storage.js").SavedList} SavedList */

export function today() {
	return new Date().toDateString();
}

/** @param {SavedList} list */
export function absentees(list) {
	return list.absent.filter(() => list.day === today());
}

/** @param {SavedList} list */
export function present(list) {
	return list.members.filter(({ label }) => !absentees(list).includes(label));
}

/** @param {SavedList} list */
export function waiting(list) {
	return present(list).filter(({ label }) => !list.picked.includes(label));
}

/**
 * An order or teams take everyone.
 * @param {SavedList} list
 */
export function takesTurns(list) {
	return list.once && purpose()?.dataset.goal === "pick";
}

/**
 * Starts over if the list is used up, and lets the room know whose draw it holds.
 * @param {SavedList} list
 * @returns {import("../list/storage.js").Member[]} Who is in.
 */
export function beginDraw(list) {
	sessionStorage.setItem(OPENING, list.title);
	if (!takesTurns(list)) {
		return present(list);
	}
	if (waiting(list).length === 0 && present(list).length > 0) {
		list.picked = [];
	}
	return waiting(list);
}
