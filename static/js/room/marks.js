// What a live screen says of itself, in its #live element.

/**
 * @typedef {object} Marks
 * @property {string} stage Two screens of one stage differ only in their regions.
 * @property {string} roster Changes with the players listed, who do not fit in a push.
 * @property {string} version
 * @property {string} now The server's time, in milliseconds.
 * @property {string} bundle
 * @property {string} page
 * @property {string} events
 * @property {string} news Who has just become the host, or "".
 * @property {string} behind What to say while the server is out of reach.
 */

/**
 * @param {ParentNode} screen
 * @returns {Marks | undefined} Nothing, for a screen that is not live.
 */
export function marksOf(screen = document) {
	return /** @type {Marks | undefined} */ (/** @type {HTMLElement | null} */ (screen.querySelector("#live"))?.dataset);
}
