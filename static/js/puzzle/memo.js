// The pencil marks under the bridge. They never leave this browser, and never take a step.
import { onClick } from "../events.js";
import { announce, currentScreen, onSwap } from "../swap.js";
import { judgeClues } from "./clues.js";
import { BLANK, keepMarks, marksOn } from "./notebook.js";
import { fillIn } from "./wording.js";

/** @type {Record<string, {icon: string, word: string, next: string}>} */
const MARKS = {
	U: { icon: "upper", word: "up", next: "D" },
	D: { icon: "lower", word: "down", next: BLANK },
	[BLANK]: { icon: "pencil", word: "blank", next: "U" },
};

function puzzle() {
	return /** @type {HTMLElement} */ (document.getElementById("puzzle"));
}

function puzzleName() {
	return document.querySelector("[data-puzzle]")?.getAttribute("data-puzzle") ?? "";
}

export function cells() {
	return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#memo .cell:enabled"))];
}

/**
 * @param {Element} cell
 * @returns {number} Counted from 1. The first cell need not be the bridge's first column.
 */
export function columnOf(cell) {
	return Number(cell.id.replace("pencil-", ""));
}

/** @param {Element} cell */
function isCrossed(cell) {
	return cell.hasAttribute("aria-disabled");
}

/** The steps that held in this attempt pencil themselves. */
function currentMarks() {
	const marks = marksOn(puzzleName());
	for (const cell of cells().filter(isCrossed)) {
		marks[columnOf(cell) - 1] = cell.dataset.mark ?? BLANK;
	}
	return marks;
}

/**
 * @param {HTMLElement} cell
 * @param {string} mark
 */
function drawCell(cell, mark) {
	const words = /** @type {HTMLElement} */ (cell.closest("#memo")).dataset;
	cell.dataset.mark = mark;
	cell.querySelector("use")?.setAttribute("href", `#icon-${MARKS[mark].icon}`);
	cell.setAttribute("aria-label", fillIn(cell.dataset.wording, { column: columnOf(cell), mark: words[MARKS[mark].word] ?? "" }));
}

/**
 * The deck shows a dotted ring on each panel that is marked to hold.
 * @param {string[]} marks
 */
function echoOnDeck(marks) {
	for (const [column, panels] of [...document.querySelectorAll(".deck > div")].entries()) {
		panels.setAttribute("data-noted", marks[column]);
	}
}

/**
 * @param {string[]} marks
 * @returns {string[]} What to say of the clues that it changed.
 */
function draw(marks) {
	cells().forEach((cell) => drawCell(cell, marks[columnOf(cell) - 1]));
	echoOnDeck(marks);
	return judgeClues(puzzle(), marks);
}

/**
 * @param {HTMLElement} cell
 * @param {string} mark
 */
export function pencil(cell, mark) {
	const marks = currentMarks();
	if (!isCrossed(cell)) {
		marks[columnOf(cell) - 1] = mark;
	}
	cells().forEach((other) => other.removeAttribute("data-supposed")); // It would hide the marks.
	keepMarks(puzzleName(), marks);
	const news = draw(marks);
	announce([cell.getAttribute("aria-label") + ".", ...news].join(" "));
}

/** @param {HTMLElement} cell */
export function cycle(cell) {
	pencil(cell, MARKS[cell.dataset.mark ?? BLANK].next);
}

/**
 * Tab stops at one cell, and the arrow keys lead to the rest.
 * @param {Element | null} stop
 */
export function stopTabAt(stop) {
	cells().forEach((cell) => cell.setAttribute("tabindex", "-1"));
	stop?.setAttribute("tabindex", "0");
}

/** @type {Record<string, string>} */
const OTHER_SIDE = { U: "D", D: "U" };

/** A mark that a fall has just disproved moves to the side that holds. */
function correctedMarks() {
	const [marks, fell] = [currentMarks(), cells().find((cell) => cell.dataset.broke)];
	if (fell && marks[columnOf(fell) - 1] === fell.dataset.broke) {
		marks[columnOf(fell) - 1] = OTHER_SIDE[fell.dataset.broke];
	}
	return marks;
}

function setUp() {
	if (puzzle()) {
		keepMarks(puzzleName(), correctedMarks());
		draw(currentMarks());
		stopTabAt(document.querySelector("#memo :focus") ?? cells().find((cell) => !isCrossed(cell)) ?? null);
		document.getElementById("memo")?.removeAttribute("aria-hidden");
	}
}

function announceHindsight() {
	const sentence = document.querySelector("#hindsight .bubble span")?.textContent;
	if (sentence && !document.querySelector("#error, #notice")) {
		announce(`${currentScreen().dataset.say} ${sentence}`);
	}
}

setUp();
onSwap(setUp);
onSwap(announceHindsight);
onClick("#memo .cell:enabled", cycle);
addEventListener("storage", () => puzzle() && draw(currentMarks()));
