// The pencil marks under the bridge. They never take a step, and leave this browser only with a press of Hint.
import { onClick } from "../events.js";
import { fillIn } from "../puzzle/wording.js";
import { announce, onSwap } from "../swap.js";
import { BLANK, keepMarks, marksOn } from "./notebook.js";
import { judgeSigns } from "./signs.js";

/** @type {Record<string, {icon: string, word: string, next: string}>} */
const MARKS = {
	U: { icon: "upper", word: "up", next: "D" },
	D: { icon: "lower", word: "down", next: BLANK },
	[BLANK]: { icon: "pencil", word: "blank", next: "U" },
};

/** @type {Record<string, string[][]>} For each game, the marks as they were before each change. */
const past = {};

function paper() {
	return /** @type {HTMLElement} */ (document.getElementById("puzzle"));
}

function game() {
	return document.querySelector("[data-puzzle]")?.getAttribute("data-puzzle") ?? "";
}

export function cells() {
	return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#memo .cell"))];
}

/**
 * @param {Element} cell
 * @returns {number} Counted from 1. The first cell need not be the bridge's first column.
 */
export function columnOf(cell) {
	return Number(cell.id.replace("pencil-", ""));
}

/** @param {Element} cell */
function isInked(cell) {
	return cell.hasAttribute("data-inked");
}

/**
 * @param {HTMLElement[]} some
 * @returns {string[]} The kept marks, with those cells as they are drawn.
 */
function marksWith(some) {
	const marks = marksOn(game());
	some.forEach((cell) => (marks[columnOf(cell) - 1] = cell.dataset.mark ?? BLANK));
	return marks;
}

/**
 * @param {HTMLElement} cell
 * @param {string} mark
 */
function drawCell(cell, mark) {
	const words = /** @type {HTMLElement} */ (cell.parentElement).dataset;
	const wording = [words.cell, words.held][Number(isInked(cell))];
	cell.dataset.mark = mark;
	cell.querySelector("use")?.setAttribute("href", `#icon-${MARKS[mark].icon}`);
	cell.setAttribute("aria-disabled", String(isInked(cell)));
	cell.setAttribute("aria-label", fillIn(wording, { column: columnOf(cell), mark: words[MARKS[mark].word] ?? "" }));
}

/**
 * The deck shows a dotted ring on each panel that is marked to hold.
 * @returns {string[]} What to say of the signs that have just been met or broken.
 */
function draw() {
	const marks = marksWith(cells().filter(isInked));
	cells().forEach((cell) => drawCell(cell, marks[columnOf(cell) - 1]));
	document.querySelectorAll(".deck > div").forEach((panels, i) => panels.setAttribute("data-noted", marks[i]));
	document.getElementById("marks")?.setAttribute("value", marks.join(""));
	document.getElementById("undo")?.setAttribute("aria-disabled", String(!past[game()]?.length));
	return judgeSigns(paper(), marks);
}

/** @param {string[]} marks */
function change(marks) {
	if (marks.join() !== marksOn(game()).join()) {
		(past[game()] ??= []).push(marksOn(game()));
		keepMarks(game(), marks);
	}
	return draw();
}

/**
 * @param {HTMLElement} cell
 * @param {string} mark
 */
export function pencil(cell, mark) {
	const marks = marksOn(game());
	if (!isInked(cell)) {
		marks[columnOf(cell) - 1] = mark;
		cell.removeAttribute("data-wrong");
	}
	const news = change(marks);
	announce([cell.getAttribute("aria-label") + ".", ...news].join(" "));
}

/** @param {HTMLElement} cell */
export function cycle(cell) {
	pencil(cell, MARKS[cell.dataset.mark ?? BLANK].next);
}

export function undo() {
	const marks = past[game()]?.pop();
	if (marks) {
		keepMarks(game(), marks);
		announce([document.getElementById("undo")?.dataset.done, ...draw()].join(" "));
	}
}

/** @param {HTMLElement} button */
function clear(button) {
	change(marksOn(game()).fill(BLANK));
	announce(button.dataset.done ?? "");
}

/**
 * Tab stops at one cell, and the arrow keys lead to the rest.
 * @param {Element | null} stop
 */
export function stopTabAt(stop) {
	cells().forEach((cell) => cell.setAttribute("tabindex", "-1"));
	stop?.setAttribute("tabindex", "0");
}

/** A hint that has just been explained pencils its columns. */
function setUp() {
	if (paper()) {
		change(marksWith(cells().filter((cell) => cell.hasAttribute("data-told"))));
		stopTabAt(document.querySelector("#memo :focus") ?? cells().find((cell) => !isInked(cell)) ?? cells()[0]);
		document.getElementById("memo")?.removeAttribute("aria-hidden");
	}
}

setUp();
onSwap(setUp);
onClick("#memo .cell", cycle);
onClick("#undo", undo);
onClick("#clear", clear);
addEventListener("storage", () => paper() && draw());
