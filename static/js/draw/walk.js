// Reads the beat that the server sends. People are their places in the cast.

/**
 * @typedef {object} Beat
 * @property {string} key Differs between any two beats.
 * @property {"ready" | "run" | "land" | "break" | "climb" | "cross"} act
 * @property {number} lasts In milliseconds.
 * @property {number} elapsed Of that, when it was sent.
 * @property {string} say
 * @property {string} sides After each space a column, with a bit for each who jumps, in base 64.
 * @property {number[]} [holds] The side, for each column that has broken.
 * @property {number[]} [climbs] Which columns left too few.
 */

/**
 * @typedef {object} Column
 * @property {number[][]} panels Who stands on the lower one, and who on the upper.
 * @property {number} [holds] Which of them, once that is known.
 * @property {boolean} [climbs] Those who held are across, and the others climb back.
 */

/**
 * @param {number[]} standing
 * @param {string} sides
 */
function part(standing, sides) {
	const bytes = atob(sides);
	return [0, 1].map((side) => standing.filter((_, i) => ((bytes.charCodeAt(i >> 3) >> (i & 7)) & 1) === side));
}

/**
 * @param {number[]} standing Everyone.
 * @param {Beat} beat
 * @returns {Column[]}
 */
export function columnsOf(standing, beat) {
	return beat.sides.split(" ").slice(1).map((sides, i) => {
		const column = { panels: part(standing, sides), holds: beat.holds?.[i], climbs: beat.climbs?.includes(i) };
		standing = column.panels[Number(column.holds) ^ Number(column.climbs === true)];
		return column;
	});
}

/** @param {Column} column */
export const heldAt = (column) => column.panels[column.holds ?? -1] ?? [];

/** @param {Column} column */
export const fallenAt = (column) => column.panels[1 - (column.holds ?? 2)] ?? [];
