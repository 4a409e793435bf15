// Puts a reply on screen, and keeps the focus and screen readers with it.

const LONGEST_SLIDE = 80;

export function currentScreen() {
	return /** @type {HTMLElement} */ (document.querySelector("main"));
}

export function currentScene() {
	return currentScreen().dataset.scene ?? "";
}

/** @param {HTMLElement} fresh */
export function swap(fresh) {
	const before = { scene: currentScene(), scroll: boardScroll(), focus: document.activeElement?.id ?? "" };
	document.getElementById("failure")?.remove();
	patch(currentScreen(), fresh);
	document.title = currentScreen().dataset.title ?? document.title;
	slideBoard(boardScroll() - before.scroll);
	if (currentScene() !== before.scene) {
		scrollTo(0, 0);
	}
	restoreFocus(before.focus);
	announce(whatChanged());
}

/**
 * Replaces all but an unchanged pad. A tap that spans the swap still lands on its button,
 * and a screen reader does not read the button out again.
 * @param {Element} old
 * @param {Element} fresh
 */
function patch(old, fresh) {
	if (!padText(old) || padText(old) !== padText(fresh) || old.childElementCount !== fresh.childElementCount) {
		old.replaceWith(fresh);
		return;
	}
	const parts = [...fresh.children];
	[...fresh.attributes].forEach(({ name, value }) => old.setAttribute(name, value));
	[...old.children].forEach((part, i) => part.matches(".pad") || patch(part, parts[i]));
}

/** @param {Element} part */
function padText(part) {
	return part.querySelector(".pad")?.textContent;
}

function boardScroll() {
	return document.querySelector(".board")?.scrollLeft ?? 0;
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

/** @param {string} id */
function restoreFocus(id) {
	const main = currentScreen();
	const same = main.querySelector(`[id="${id}"]`);
	const target = main.querySelector("[aria-invalid]") ?? same ?? main.querySelector("[data-focus]");
	if (target instanceof HTMLElement) {
		target.focus();
	}
}

/** An alert speaks for itself. */
function whatChanged() {
	if (document.getElementById("error")) {
		return "";
	}
	return document.getElementById("notice")?.textContent ?? currentScreen().dataset.say ?? "";
}

/** @param {string} sentence */
function announce(sentence) {
	document.getElementById("announcer")?.replaceChildren(sentence);
}

/**
 * Says that a post failed, and leaves the screen as it is.
 * @param {string} message
 */
export function reportFailure(message) {
	const alert = Object.assign(document.createElement("p"), { id: "failure", className: "error", textContent: message });
	alert.setAttribute("role", "alert");
	document.getElementById("failure")?.remove();
	currentScreen().append(alert);
}
