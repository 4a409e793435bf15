// The keyboard's way to pencil. A key that is taken here is not a move.
import { within } from "../events.js";
import { switches } from "../switches.js";
import { cells, columnOf, cycle, pencil, stopTabAt } from "./memo.js";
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
 * A column's key is its last digit. A digit's place counts too, for layouts on which it takes Shift.
 * @param {KeyboardEvent} event
 */
function cellOfDigit(event) {
	return cells().find((cell) => event.key === String(columnOf(cell) % 10) || event.code === `Digit${columnOf(cell) % 10}`);
}

/** @param {KeyboardEvent} event */
function actionOf(event) {
	const [focused, numbered] = [within(event, "#memo .cell"), cellOfDigit(event)];
	if (focused instanceof HTMLElement && IN_MEMO[event.key]) {
		return () => IN_MEMO[event.key](focused);
	}
	return numbered && switches.shortcuts && !event.repeat && (() => cycle(numbered));
}

document.addEventListener("keydown", (event) => {
	const act = !(event.ctrlKey || event.metaKey || event.altKey) && actionOf(event);
	if (act) {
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
