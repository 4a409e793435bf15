// What the player has set on a screen outlives its swap: the host's choices, and an open menu.
import { onSwap } from "../swap.js";

const KEPT = "input[data-keep], [data-keep] > .field input, details[data-keep]";

/** These still hold their state once they have left the page. */
let kept = [...document.querySelectorAll(KEPT)];

/**
 * @param {Element} old
 * @param {boolean} pushed A menu closes once one of its own buttons has been answered.
 */
function carryOver(old, pushed) {
	const fresh = document.getElementById(old.id);
	if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
		Object.assign(fresh, { value: old.value, checked: old.checked });
		fresh.dispatchEvent(new Event("input", { bubbles: true }));
	}
	if (old instanceof HTMLDetailsElement && pushed) {
		fresh?.toggleAttribute("open", old.open);
	}
}

/** @type {string} The id of what last had the focus in the menu, which a new scene would not give back. */
let focusInMenu = "";

document.addEventListener("focusin", (event) => {
	const target = /** @type {Element} */ (event.target);
	const isSwapping = kept.some((old) => !old.isConnected);
	if (!isSwapping) {
		focusInMenu = (target.closest("#exit") && target.id) || "";
	}
});

onSwap(({ pushed }) => {
	kept.forEach((old) => carryOver(old, pushed));
	kept = [...document.querySelectorAll(KEPT)];
	if (pushed) {
		document.getElementById(focusInMenu)?.focus({ preventScroll: true });
	}
});
