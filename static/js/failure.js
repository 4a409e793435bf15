// Says that a post failed, and leaves the screen as it is.
import { onClick } from "./events.js";
import { currentScreen, onSwap } from "./swap.js";

/** @param {string | null} [message] Without one, the server could not be reached. */
export function reportFailure(message) {
	const textContent = message ?? `[ERROR] ${document.body.dataset.unreachable}`;
	const alert = Object.assign(document.createElement("p"), { id: "failure", className: "error", textContent });
	alert.setAttribute("role", "alert");
	clearFailure();
	(document.querySelector(".status .notes") ?? currentScreen()).append(alert);
}

function clearFailure() {
	document.getElementById("failure")?.remove();
}

onClick("#failure", clearFailure);
onSwap(clearFailure);
