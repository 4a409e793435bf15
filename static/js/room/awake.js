// Keeps the display on, where the screen asks for that. Browsers allow it only over HTTPS and on localhost.
import { onSwap } from "../swap.js";

/** @type {Promise<WakeLockSentinel | void>} */
let held = Promise.resolve();

/**
 * A browser releases the lock by itself when the page is hidden.
 * @param {WakeLockSentinel | void} lock
 */
async function asWanted(lock) {
	if (document.hidden || !document.querySelector("#live[data-awake]")) {
		return lock?.release();
	}
	if (lock?.released === false) {
		return lock;
	}
	return navigator.wakeLock?.request("screen");
}

// After a refusal, the next screen, tap or key asks again. Safari grants it only just after one of the last two.
function update() {
	held = held.then(asWanted).catch(() => {});
}

for (const type of ["visibilitychange", "pointerup", "keydown"]) {
	document.addEventListener(type, update);
}
onSwap(update);
update();
