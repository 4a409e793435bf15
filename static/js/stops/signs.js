// Judges each sign by the pencil marks. It knows the signs alone, never the bridge.
import { BLANK } from "./notebook.js";

/** @param {string} sides */
const uppers = (sides) => sides.replaceAll("D", "").length;

/** @param {string} sides */
const changes = (sides) => (sides.match(/U+|D+/g) ?? []).length - 1;

/** @param {string} sides A scale's two pans. */
const lead = (sides) => uppers(sides.slice(0, sides.length / 2)) - uppers(sides.slice(sides.length / 2));

/** @type {Record<string, (sides: string, value: number) => boolean>} What each kind of sign asks of its columns. */
const HOLDS = {
	":": (sides, value) => uppers(sides) === value,
	"~": (sides, value) => changes(sides) === value,
	"=": (sides) => changes(sides) === 0,
	"!": (sides) => changes(sides) === 1,
	"#": (sides, value) => uppers(sides) === value && !/UD+U/.test(sides),
	"x": (sides) => !/UUU|DDD/.test(sides),
	">": (sides) => lead(sides) > 0,
	"<": (sides) => lead(sides) < 0,
};

/**
 * @param {string} clue Such as "4-8:2", "3-7~2", "5=6", "8!9", "3-8#2", "3-7x" or "2-4>6-8".
 * @returns {number[]} The columns that it speaks of, counted from 1.
 */
export function columnsOf(clue) {
	const runs = [...clue.matchAll(/(\d+)[-=!](\d+)/g)].map(([, from, to]) => [Number(from), Number(to)]);
	return runs.flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, i) => from + i));
}

/**
 * @param {string} marks
 * @returns {string[]} Every way to fill in the blanks.
 */
function fillings(marks) {
	if (!marks.includes(BLANK)) {
		return [marks];
	}
	return ["U", "D"].flatMap((side) => fillings(marks.replace(BLANK, side)));
}

/**
 * @param {string} clue
 * @param {string[]} marks
 * @returns {"met" | "broken" | ""} Met once all its columns are marked to fit, broken once no further marks could.
 */
function verdictOn(clue, marks) {
	const [, kind, value] = /([^\d-])(\d*)/.exec(clue) ?? [];
	const own = columnsOf(clue).map((column) => marks[column - 1]).join("");
	if (!fillings(own).some((sides) => HOLDS[kind](sides, Number(value)))) {
		return "broken";
	}
	if (own.includes(BLANK)) {
		return "";
	}
	return "met";
}

/**
 * @param {HTMLElement} plate
 * @param {string} verdict
 * @param {DOMStringMap} words
 * @returns {boolean} Whether it has just been met or broken.
 */
function show(plate, verdict, words) {
	const sign = /** @type {HTMLElement} */ (plate.parentElement);
	const isNews = verdict !== "" && verdict !== sign.dataset.state;
	sign.dataset.state = verdict;
	plate.querySelector(".verdict")?.replaceChildren(words[verdict] ?? "");
	return isNews;
}

/** @param {Element} plate */
export function wordsOf(plate) {
	return plate.querySelector(".unseen")?.textContent ?? "";
}

/**
 * @param {HTMLElement} paper
 * @param {string[]} marks
 * @returns {string[]} What to say of the signs that have just been met or broken.
 */
export function judgeSigns(paper, marks) {
	const plates = [.../** @type {NodeListOf<HTMLElement>} */ (paper.querySelectorAll("[data-clue]"))];
	return plates.filter((plate) => show(plate, verdictOn(plate.dataset.clue ?? "", marks), paper.dataset)).map(wordsOf);
}
