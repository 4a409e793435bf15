// What the draw keeps on this device, and nowhere else.

/**
 * @typedef {object} Member
 * @property {string} label
 * @property {number} chances
 *
 * @typedef {object} SavedList
 * @property {string} title
 * @property {Member[]} members
 * @property {string[]} absent Those ticked off on `day`.
 * @property {string} day
 * @property {boolean} once Whether everyone is picked once before anyone is picked again.
 * @property {string[]} picked
 *
 * @typedef {object} Kept
 * @property {Record<string, string>} form The last draw's fields.
 * @property {SavedList[]} lists
 * @property {string} current The title of the list that was used last, or "" if names were typed since.
 * @property {Record<string, {title: string, counted: number}>} rooms The rooms opened from a list, with their last round counted.
 */

const KEY = "bridge-lists";

/** A list's title, from its form's post until the room that this opens. */
export const OPENING = "bridge-opening";

/** @returns {Kept} */
export function load() {
	const empty = { form: {}, lists: [], current: "", rooms: {} };
	try {
		return { ...empty, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
	} catch {
		return empty; // Storage is blocked or damaged.
	}
}

/**
 * Reads afresh, since another tab may have drawn meanwhile.
 * @param {(kept: Kept) => unknown} edit
 * @returns {boolean} Whether the browser stored it.
 */
export function change(edit) {
	try {
		const kept = load();
		edit(kept);
		localStorage.setItem(KEY, JSON.stringify(kept));
		return true;
	} catch {
		return false;
	}
}
