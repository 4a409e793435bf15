// What the puzzle keeps in this browser: pencil marks, and the kinds of sign that have been taught.

const KEY = "bridge-fog";

/** Far more than can be begun while one game waits. Only a game with marks takes a place. */
const GAMES_KEPT = 400;

/** A column's mark is U, D or this. */
export const BLANK = ".";

/** @type {{taught: string[], marks: Record<string, string>}} */
const notebook = { taught: [], marks: {} };

/** It is read afresh each time, because another tab may have written. */
function read() {
	try {
		Object.assign(notebook, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
	} catch {
		// Storage is blocked or damaged, so what this page knows stands.
	}
	return notebook;
}

/** @param {Partial<typeof notebook>} change */
function write(change) {
	Object.assign(read(), change);
	try {
		localStorage.setItem(KEY, JSON.stringify(notebook));
	} catch {
		// Storage is blocked or full, so the change lasts for this page.
	}
}

/**
 * @param {string} game
 * @returns {string[]} One mark a column.
 */
export function marksOn(game) {
	const length = document.querySelectorAll(".deck > div").length;
	return [...(new RegExp(`^[UD.]{${length}}$`).exec(read().marks?.[game])?.[0] ?? BLANK.repeat(length))];
}

/**
 * @param {string} game
 * @param {string[]} marks
 */
export function keepMarks(game, marks) {
	const others = Object.entries(read().marks ?? {}).filter(([name]) => name !== game);
	const marked = [...others, [game, marks.join("")]].filter(([, kept]) => /[UD]/.test(kept));
	write({ marks: Object.fromEntries(marked.slice(-GAMES_KEPT)) });
}

/** @param {string} kind */
export function wasTaught(kind) {
	return [read().taught].flat().includes(kind);
}

/** @param {string[]} kinds */
export function noteTaught(kinds) {
	write({ taught: [...new Set([read().taught, kinds].flat())] });
}
