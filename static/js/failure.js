// Says that a post is slow or has failed, and leaves the screen as it is.
import { onClick } from "./events.js";
import { announce, currentScreen, onSwap } from "./swap.js";

/** How long a network error stays, however soon the line is back. */
const READING_MS = 3000;

const sentences = document.body.dataset;

/** When the network error on screen will have been read. */
let readAt = Infinity;

/**
 * @param {string} id
 * @param {string} kind
 * @param {string} [textContent]
 */
function report(id, kind, textContent) {
	const line = Object.assign(document.createElement("p"), { id, className: `report ${kind}`, textContent });
	clear();
	currentScreen().append(line);
	return line;
}

function clear() {
	readAt = Infinity;
	document.querySelector(".report")?.remove();
}

/** @param {string | null} [message] Without one, the server could not be reached. */
export function reportFailure(message) {
	report("failure", "error", message ?? `[ERROR] ${sentences.unreachable}`).setAttribute("role", "alert");
	if (!message) {
		readAt = performance.now() + READING_MS;
	}
}

export function hasFailed() {
	return document.getElementById("failure") !== null;
}

export function reportDelay() {
	announce(report("delay", "notice", sentences.slow).textContent);
}

/** Says why a press was dropped, at the end of the message that caused it, if there is one. */
export function askForPause() {
	const message = document.querySelector(".report") ?? document.getElementById("notice") ?? report("hurried", "notice");
	if (!message.querySelector("b")) {
		message.append(" ", Object.assign(document.createElement("b"), { textContent: sentences.hurried }));
		announce(sentences.hurried ?? "");
	}
}

/** Takes a network error down, once it has been read. */
export function lineIsBack() {
	if (performance.now() >= readAt) {
		clear();
	}
}

addEventListener("online", () => setTimeout(lineIsBack, readAt - performance.now() + 1));
onClick(".report", clear);
onSwap(clear);
