// Screens that arrive unasked, as when a room moves on.
import { isPosting } from "./post.js";
import { dropBurst, takesPresses } from "./queue.js";
import { currentScreen, parseScreen, swap } from "./swap.js";

/**
 * Shows the screen in the markup. While a post is out it does not, since the reply may be the
 * newer of the two: wait for idle(), and ask for the screen again.
 * @param {string} html
 * @returns {boolean} Whether it is shown.
 */
export function swapIn(html) {
	const fresh = parseScreen(html);
	if (!fresh || isPosting()) {
		return false;
	}
	if (takesPresses() && question(fresh) !== question(currentScreen())) {
		dropBurst();
	}
	swap(fresh, { pushed: true });
	return true;
}

/** @param {HTMLElement} screen */
function question(screen) {
	const ticket = [...screen.querySelectorAll(".dock [type=hidden]")].map((field) => field.getAttribute("value"));
	return [screen.dataset.scene, ...ticket].join();
}
