// When a new screen appears under a tapping finger, a shield covers the place that was being
// tapped until the finger pauses. The rest of the screen works at once.
import { Burst } from "./burst.js";
import { within } from "./events.js";
import { handOver } from "./handover.js";
import { onSwap } from "./swap.js";

const CHECK_MS = 50;

const shield = Object.assign(document.createElement("div"), { id: "shield" });
const tapping = new Burst();

/** @type {{box: DOMRect, onBoard: boolean} | null} What the player last used, if that was a tap. */
let lastTap = null;

/** @param {DOMRect} box */
export function raise({ left, top, width, height }) {
	Object.assign(shield.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
	document.body.append(shield);
	tapping.extend();
	lowerAtPause();
}

function lowerAtPause() {
	if (tapping.isGoing()) {
		setTimeout(lowerAtPause, CHECK_MS);
		return;
	}
	shield.remove();
}

/** @param {PointerEvent} event */
function tapOf(event) {
	const area = within(event, ".pad, .deck") ?? within(event, "button, a");
	return area && { box: area.getBoundingClientRect(), onBoard: area.matches(".pad, .deck, .commands *") };
}

// A link's place is shielded on the page that it leads to, where a move button may lie.
const linkBox = handOver("bridge-shield", () => lastTap?.onBoard === false && lastTap.box);
if (linkBox && document.querySelector("form.dock")) {
	raise(linkBox);
}

document.addEventListener("pointerdown", (event) => {
	tapping.extend();
	if (event.target !== shield) {
		shield.remove();
		lastTap = tapOf(event);
	}
});

document.addEventListener("keydown", () => {
	lastTap = null;
});

// From board to board there is no need: the moves and the commands never share a place.
onSwap(({ pushed, newScene }) => {
	const underFinger = !pushed || (newScene && tapping.isGoing());
	if (lastTap && underFinger && !(lastTap.onBoard && document.querySelector("form.dock"))) {
		raise(lastTap.box);
	}
});
