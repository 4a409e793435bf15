// A tap on a move button or a gold panel is one press, of what the finger came down on.
// Its click cannot say that: it goes to whatever is there once the finger lifts, which a swap
// may have changed, and there is none at all when two thumbs overlap.
import { within } from "./events.js";
import { press } from "./queue.js";

/** How far outside its target a finger may lift, in pixels. */
const SLACK = 10;

/** @type {Map<number, {key: string, box: DOMRect}>} What each finger that is down is on. */
const aims = new Map();

/** How long after one tap's click another's may still come, in milliseconds. */
const TRAILING = 500;

/** Whether the latest tap has been played. */
let played = false;

/** Whether a played tap's click may be on its way. After a stall, every finger lifts before the first click comes. */
let clicksDue = false;
let trailing = 0;

function expectNoClicks() {
	clicksDue = false;
}

/**
 * @param {PointerEvent} event
 * @param {DOMRect} box
 */
function liftsWithin({ clientX: x, clientY: y }, box) {
	return Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= SLACK;
}

document.addEventListener("pointerdown", (event) => {
	const target = within(event, "[data-key]:not(:disabled)");
	aims.delete(event.pointerId);
	if (target && event.button === 0) {
		aims.set(event.pointerId, { key: target.getAttribute("data-key") ?? "", box: target.getBoundingClientRect() });
	}
});

document.addEventListener("pointerup", (event) => {
	const aim = aims.get(event.pointerId);
	aims.delete(event.pointerId);
	played = aim !== undefined && liftsWithin(event, aim.box);
	if (aim && played) {
		clearTimeout(trailing);
		clicksDue = true;
		press(aim.key);
	}
});

document.addEventListener("pointercancel", (event) => aims.delete(event.pointerId));

// A click that follows a key, or no tap at all as from a screen reader or a script, goes on to its form.
document.addEventListener("keydown", expectNoClicks);

document.addEventListener("click", (event) => {
	if (clicksDue && event.isTrusted && (played || within(event, "[data-key]"))) {
		event.preventDefault();
		event.stopPropagation();
		clearTimeout(trailing);
		trailing = setTimeout(expectNoClicks, TRAILING);
	}
}, { capture: true });
