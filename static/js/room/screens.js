// Shows what the server sends unasked. A post's reply may be newer, so each waits for the posts to end.
import { abandonIfHung, idle } from "../post.js";
import { swapIn } from "../push.js";
import { onSwap, parseScreen } from "../swap.js";
import { setClocks } from "./clocks.js";
import { marksOf } from "./marks.js";
import { updateRegions } from "./regions.js";

const PATIENCE_MS = 3000;

/** The statuses with which a room says that this page is over. */
const TURNED_AWAY = [403, 404];

/** A post that hangs must not hold the room back. */
function postsEnd() {
	abandonIfHung();
	return idle();
}

/** @param {import("./marks.js").Marks} marks */
function isLoaded({ bundle }) {
	return import.meta.url.endsWith(`/${bundle}.js`);
}

// A post's reply can make a guest the host, whose page has other styles.
onSwap(() => {
	const marks = marksOf();
	if (marks && !isLoaded(marks)) {
		location.replace(marks.page);
	}
});

/** @param {string} version */
function isCurrent(version) {
	return Number(version) >= Number(marksOf()?.version);
}

/**
 * @param {string} html A whole screen.
 * @returns {Promise<boolean>} Whether it is a screen of this page.
 */
export async function showScreen(html) {
	const fresh = parseScreen(html);
	const marks = fresh && marksOf(fresh);
	if (!fresh || !marks || !isLoaded(marks)) {
		return false;
	}
	setClocks(marks.now);
	await postsEnd();
	present(html, fresh, marks);
	return true;
}

/**
 * @param {string} html
 * @param {HTMLElement} fresh
 * @param {import("./marks.js").Marks} marks
 */
function present(html, fresh, { stage, roster, version }) {
	if (!isCurrent(version)) {
		return;
	}
	if (stage !== marksOf()?.stage) {
		swapIn(html);
		return;
	}
	Object.assign(marksOf() ?? {}, { roster, version });
	updateRegions(fresh);
}

/**
 * @param {string} html A phone's regions, under the marks of their screen.
 * @param {string} version
 * @returns {Promise<boolean>} Whether they are enough, without the whole screen.
 */
export async function showRegions(html, version) {
	await postsEnd();
	const pushed = /** @type {HTMLElement} */ (new DOMParser().parseFromString(html, "text/html").body.firstElementChild);
	const marks = marksOf();
	if (!marks || !isCurrent(version)) {
		return true;
	}
	return pushed.dataset.stage === marks.stage && takeRegions(pushed, marks);
}

/**
 * @param {HTMLElement} pushed
 * @param {import("./marks.js").Marks} marks
 */
function takeRegions(pushed, marks) {
	updateRegions(pushed);
	return pushed.dataset.roster === marks.roster;
}

/**
 * @param {string} page
 * @returns {Promise<{status: number, html: string}>} The status is 0 if the server could not be reached.
 */
export async function fetchScreen(page) {
	const patience = new AbortController();
	setTimeout(() => patience.abort(), PATIENCE_MS);
	try {
		const response = await fetch(page, { headers: { "HX-Request": "true" }, signal: patience.signal });
		return { status: response.status, html: await response.text() };
	} catch {
		return { status: 0, html: "" };
	}
}

/**
 * Asks for the whole screen. Whatever is not a live one, such as a closed room, is loaded as a page.
 * @param {string} page
 * @returns {Promise<boolean>} Whether the server answered.
 */
export async function catchUp(page) {
	const { status, html } = await fetchScreen(page);
	const answered = (status === 200 || TURNED_AWAY.includes(status)) && parseScreen(html) !== null;
	if (answered && !(await showScreen(html))) {
		location.replace(page);
	}
	return answered;
}
