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
 * @callback Take
 * @param {HTMLElement} pushed
 * @param {import("./marks.js").Marks} marks
 * @param {string} version
 * @returns {boolean} Whether that was enough, without the whole screen.
 */

/**
 * @param {MessageEvent<string>} event Some parts of a screen, in one element.
 * @param {Take} take
 */
export async function showParts({ data, lastEventId }, take) {
	await postsEnd();
	const pushed = /** @type {HTMLElement} */ (new DOMParser().parseFromString(data, "text/html").body.firstElementChild);
	const marks = marksOf();
	return !marks || !isCurrent(lastEventId) || take(pushed, marks, lastEventId);
}

/** @type {Take} A phone's regions, under the marks of their screen. */
export function takeRegions(pushed, marks) {
	if (pushed.dataset.stage !== marks.stage) {
		return false;
	}
	updateRegions(pushed);
	return pushed.dataset.roster === marks.roster;
}

/** @type {Take} A big screen's lanes that have changed, which only a page that has the rest can use. */
export function takeLanes(pushed, marks, version) {
	if (Number(pushed.dataset.after) > Number(marks.version)) {
		return false;
	}
	for (const lane of pushed.querySelectorAll("ul")) {
		document.querySelector(".lanes")?.children[Number(lane.dataset.lane)].replaceWith(...lane.children);
	}
	marks.version = version;
	updateRegions(pushed);
	return true;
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
