// Judges each clue by the pencil marks. It knows the clues alone, never the bridge.
import { BLANK } from "./notebook.js";

/** @type {Record<string, number[]>} How many upper panels the two columns of = and of ≠ may have. */
const PAIRS = { "=": [0, 2], "!": [1] };

/**
 * @param {string} clue Such as "4-8:2", "5=6" or "8!9".
 * @param {string[]} marks
 * @returns {"met" | "broken" | ""} Met once all its columns are marked to fit, broken once no further marks could.
 */
function verdictOn(clue, marks) {
	const [from, sign, to, , count] = clue.split(/(\D)/);
	const own = marks.slice(Number(from) - 1, Number(to));
	const [uppers, blanks] = ["U", BLANK].map((kind) => own.filter((mark) => mark === kind).length);
	return verdictFor(PAIRS[sign] ?? [Number(count)], uppers, blanks);
}

/**
 * @param {number[]} allowed
 * @param {number} uppers
 * @param {number} blanks
 */
function verdictFor(allowed, uppers, blanks) {
	if (!allowed.some((total) => uppers <= total && total <= uppers + blanks)) {
		return "broken";
	}
	if (blanks > 0) {
		return "";
	}
	return "met";
}

/**
 * @param {HTMLElement} sign
 * @param {string} verdict
 * @param {DOMStringMap} words
 */
function show(sign, verdict, words) {
	sign.dataset.state = verdict;
	sign.querySelector(".verdict")?.replaceChildren(words[verdict] ?? "");
	if (verdict && !sign.hasAttribute("data-telling")) {
		sign.querySelector(".badge use")?.setAttribute("href", `#icon-${verdict}`);
	}
}

/**
 * @param {HTMLElement} puzzle
 * @param {string[]} marks
 * @returns {string[]} What to say of the clues that have just been met or broken.
 */
export function judgeClues(puzzle, marks) {
	const signs = [.../** @type {NodeListOf<HTMLElement>} */ (puzzle.querySelectorAll("[data-clue]"))];
	const before = signs.map((sign) => sign.dataset.state);
	signs.forEach((sign) => show(sign, verdictOn(sign.dataset.clue ?? "", marks), puzzle.dataset));
	const changed = signs.filter((sign, i) => sign.dataset.state && sign.dataset.state !== before[i]);
	return changed.map((sign) => sign.querySelector(".unseen")?.textContent ?? "");
}
