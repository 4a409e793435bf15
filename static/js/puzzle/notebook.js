// What a puzzle keeps in this browser: pencil marks, and that the clues have been explained.

/** Today's, and one other bridge that can still be finished. */
const PUZZLES_KEPT = 2;

/** A column's mark is U, D or this. */
export const BLANK = ".";

/** @type {{explained: boolean, marks: Record<string, string>}} */
const notebook = { explained: false, marks: {} };

/** The daily and the fog bridge have one each. */
function key() {
	return document.getElementById("puzzle")?.dataset.notebook ?? "";
}

/** It is read afresh each time, because another tab may have written. */
function read() {
	try {
		Object.assign(notebook, JSON.parse(localStorage.getItem(key()) ?? "{}"));
	} catch {
		// Storage is blocked or damaged, so what this page knows stands.
	}
	return notebook;
}

/** @param {Partial<typeof notebook>} change */
function write(change) {
	Object.assign(read(), change);
	try {
		localStorage.setItem(key(), JSON.stringify(notebook));
	} catch {
		// Storage is blocked or full, so the change lasts for this page.
	}
}

/**
 * @param {string} puzzle
 * @returns {string[]} One mark a column.
 */
export function marksOn(puzzle) {
	const length = document.querySelectorAll(".deck > div").length;
	return [...(new RegExp(`^[UD.]{${length}}$`).exec(read().marks?.[puzzle])?.[0] ?? BLANK.repeat(length))];
}

/**
 * @param {string} puzzle
 * @param {string[]} marks
 */
export function keepMarks(puzzle, marks) {
	const others = Object.entries(read().marks ?? {}).filter(([name]) => name !== puzzle);
	write({ marks: Object.fromEntries([...others, [puzzle, marks.join("")]].slice(-PUZZLES_KEPT)) });
}

export function wasExplained() {
	return read().explained;
}

export function noteExplained() {
	write({ explained: true });
}
