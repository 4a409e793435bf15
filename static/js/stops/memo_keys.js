// The keyboard's way to pencil. A key that is taken here is not a move.
import { within } from "../events.js";
import { switches } from "../switches.js";
import { cells, columnOf, cycle, pencil, stopTabAt, undo } from "./memo.js";
import { BLANK } from "./notebook.js";

/** @type {Record<string, (cell: HTMLElement) => void>} */
const IN_MEMO = {
	ArrowUp: (cell) => pencil(cell, "U"),
	ArrowDown: (cell) => pencil(cell, "D"),
	Backspace: (cell) => pencil(cell, BLANK),
	Delete: (cell) => pencil(cell, BLANK),
	ArrowLeft: (cell) => focusOn(cells().indexOf(cell) - 1),
	ArrowRight: (cell) => focusOn(cells().indexOf(cell) + 1),
	Home: () => focusOn(0),
	End: () => focusOn(cells().length - 1),
};

/** @param {number} place Among the cells, from 0. */
function focusOn(place) {
	cells()[place]?.focus();
}

/**
 * A column's key is its last digit, and with Shift it is the later of two that share one. The key's place counts,
 * for layouts on which a digit takes Shift anyway.
 * @param {KeyboardEvent} event
 */
function cellOfDigit(event) {
	const digit = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key;
	const numbered = cells().filter((cell) => digit === String(columnOf(cell) % 10));
	return numbered[Number(event.shiftKey)] ?? numbered[0];
}

/** @param {KeyboardEvent} event */
function actionOf(event) {
	const [focused, numbered] = [within(event, "#memo .cell"), cellOfDigit(event)];
	if (focused instanceof HTMLElement && IN_MEMO[event.key]) {
		return () => IN_MEMO[event.key](focused);
	}
	return numbered && switches.shortcuts && !event.repeat && (() => cycle(numbered));
}

/** @param {KeyboardEvent} event */
function isUndo(event) {
	const isZ = event.key.toLowerCase() === "z" || (event.code === "KeyZ" && !/^[a-z]$/i.test(event.key));
	return isZ && cells().length > 0 && (switches.shortcuts || event.ctrlKey || event.metaKey);
}

document.addEventListener("keydown", (event) => {
	const act = (isUndo(event) && undo) || (!(event.ctrlKey || event.metaKey || event.altKey) && actionOf(event));
	if (act && !within(event, "input, textarea")) {
		event.preventDefault();
		act();
	}
});

document.addEventListener("focusin", (event) => {
	const cell = within(event, "#memo .cell");
	if (cell) {
		stopTabAt(cell);
	}
});
