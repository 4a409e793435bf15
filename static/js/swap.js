// Puts a screen in place, and keeps the focus and screen readers with it.

const LONGEST_SLIDE = 80;

/** Crossing and falling share one layout, which must not move under a finger. */
const BOARD_SCENES = ["crossing", "fell"];

/**
 * @typedef {object} Swap
 * @property {boolean} pushed Whether it came unasked, and not as the reply to a post.
 * @property {boolean} newScene
 */

export function currentScreen() {
	return /** @type {HTMLElement} */ (document.querySelector("main"));
}

export function currentScene() {
	return currentScreen().dataset.scene ?? "";
}

/**
 * @param {string} html
 * @returns {HTMLElement | null} The game's screen in it. A proxy's error page has none.
 */
export function parseScreen(html) {
	const page = new DOMParser().parseFromString(html, "text/html");
	page.querySelectorAll("noscript").forEach((part) => part.remove()); // This parser brings their content to life.
	return page.querySelector("main[data-scene]");
}

/** @param {(swap: Swap) => unknown} listener Called after every swap. */
export function onSwap(listener) {
	document.addEventListener("swapped", (event) => listener(/** @type {CustomEvent<Swap>} */ (event).detail));
}

/**
 * @param {HTMLElement} fresh
 * @param {{pushed: boolean}} origin
 */
export function swap(fresh, { pushed }) {
	const before = { scene: currentScene(), scroll: boardScroll(), focus: document.activeElement };
	const newScene = fresh.dataset.scene !== before.scene;
	patch(currentScreen(), fresh);
	document.title = currentScreen().dataset.title ?? document.title;
	settleView(before.scene, boardScroll() - before.scroll);
	restoreFocus(before.focus, { pushed, newScene });
	announce(whatChanged());
	document.dispatchEvent(new CustomEvent("swapped", { detail: { pushed, newScene } }));
}

/**
 * Replaces all but an unchanged pad, so that a screen reader does not read its button out again.
 * @param {Element} old
 * @param {Element} fresh
 */
function patch(old, fresh) {
	if (!padState(old) || padState(old) !== padState(fresh)) {
		old.replaceWith(fresh);
		return;
	}
	if (!old.matches(".pad")) {
		old.removeAttribute("class");
		[...fresh.attributes].forEach(({ name, value }) => old.setAttribute(name, value));
		patchAroundPad([...old.children], [...fresh.children]);
	}
}

/**
 * @param {Element[]} oldParts
 * @param {Element[]} freshParts One of each holds the pad.
 */
function patchAroundPad(oldParts, freshParts) {
	const [kept, place] = [oldParts[oldParts.findIndex(padState)], freshParts.findIndex(padState)];
	oldParts.filter((part) => part !== kept).forEach((part) => part.remove());
	kept.before(...freshParts.slice(0, place));
	kept.after(...freshParts.slice(place + 1));
	patch(kept, freshParts[place]);
}

/**
 * @param {Element} part
 * @returns {string} Empty unless it has move buttons that can be pressed.
 */
function padState(part) {
	return [...part.querySelectorAll(".pad button:enabled")].map((button) => button.id + button.textContent).join();
}

function boardScroll() {
	return document.querySelector(".board")?.scrollLeft ?? 0;
}

/**
 * @param {string} sceneBefore
 * @param {number} scrolled
 */
function settleView(sceneBefore, scrolled) {
	const scenes = [sceneBefore, currentScene()];
	if (sceneBefore !== currentScene() && !scenes.every((scene) => BOARD_SCENES.includes(scene))) {
		scrollTo(0, 0);
	}
	slideBoard(scrolled);
}

/**
 * The board has already snapped to its new place; this eases the eye there.
 * @param {number} distance
 */
function slideBoard(distance) {
	if (distance > 0 && distance <= LONGEST_SLIDE && !matchMedia("(prefers-reduced-motion)").matches) {
		const frames = { translate: [`${distance}px`, "0px"] };
		document.querySelector(".board")?.animate(frames, { duration: 160, easing: "ease-out" });
	}
}

/**
 * A push never takes the focus from something that is still there, such as the header's menu.
 * @param {Element | null} before
 * @param {Swap} swap
 */
function restoreFocus(before, { pushed, newScene }) {
	const main = currentScreen();
	const same = !newScene && main.querySelector(`[id="${before?.id}"]`);
	const target = main.querySelector("[aria-invalid]") || same || main.querySelector("[data-focus]");
	if (target instanceof HTMLElement && (!pushed || document.activeElement === document.body)) {
		target.focus({ preventScroll: pushed });
	}
}

/** An alert speaks for itself. */
function whatChanged() {
	if (currentScreen().querySelector("#error")) {
		return "";
	}
	return document.getElementById("notice")?.textContent ?? currentScreen().dataset.say ?? "";
}

/** @param {string} sentence */
export function announce(sentence) {
	document.getElementById("announcer")?.replaceChildren(sentence);
}
