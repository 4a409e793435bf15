// What every motion on the stage is made of.

/** @param {number} value */
export const clamp = (value) => Math.min(1, Math.max(0, value));

/** @type {(from: number, to: number, part: number) => number} */
export const mix = (from, to, part) => from + (to - from) * part;

/** @param {number} part */
export const ease = (part) => clamp(part) ** 2 * (3 - 2 * clamp(part));

/**
 * Stands in for chance, so that a frame depends on nothing but its time.
 * @param {number} item
 * @param {number} use
 * @returns {number} From 0 to 1.
 */
export function scatter(item, use) {
	const wave = Math.sin(item * 12.9898 + use * 78.233) * 43758.5453;
	return wave - Math.floor(wave);
}

/** @type {(count: number) => number[]} */
export const upTo = (count) => [...Array(Math.ceil(count)).keys()];
