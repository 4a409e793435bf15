// Judges each clue by the pencil marks. It knows the clues alone, never the bridge.
import { BLANK } from "./notebook.js";

/** @param {string[]} sides */
const uppers = (sides) => sides.filter((side) => side === "U").length;

/** @param {string[]} sides */
const changes = (sides) => sides.slice(1).filter((side, i) => side !== sides[i]).length;

/** @type {Record<string, (sides: string[], value: number) => boolean>} What each kind of clue asks of its columns. */
const HOLDS = {
	":": (sides, value) => uppers(sides) === value,
	"~": (sides, value) => changes(sides) === value,
	"=": (sides) => changes(sides) === 0,
	"!": (sides) => changes(sides) === 1,
};

/**
 * @param {string[]} marks
 * @returns {string[][]} Every way to fill in the blanks.
 */
function fillings(marks) {
	const blank = marks.indexOf(BLANK);
	if (blank < 0) {
		return [marks];
	}
	return ["U", "D"].flatMap((side) => fillings([...marks.slice(0, blank), side, ...marks.slice(blank + 1)]));
}

/**
 * @param {string} clue Such as "4-8:2", "3-7~2", "5=6" or "8!9".
 * @param {string[]} marks
 * @returns {"met" | "broken" | ""} Met once all its columns are marked to fit, broken once no further marks could.
 */
function verdictOn(clue, marks) {
	const [from, joint, to, kind = joint, value] = clue.split(/(\D)/);
	const own = marks.slice(Number(from) - 1, Number(to));
	if (!fillings(own).some((sides) => HOLDS[kind](sides, Number(value)))) {
		return "broken";
	}
	if (own.includes(BLANK)) {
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
