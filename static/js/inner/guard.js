// A press that cannot be undone is a details element, which says what will happen and holds the
// button that does it. That much needs no script. This keeps the button from a run of presses
// that strays onto it, and keeps the question open while a room moves on.
import { Burst } from "../burst.js";
import { onClick, within } from "../events.js";
import { announce, onSwap } from "../swap.js";

/** The presses that opened a guard, and all that follow without a pause. */
const opening = new Burst();

/** @type {HTMLDetailsElement | null} The open guard, or what is left of it after a swap. */
let asking = null;

/** The id of what last had the focus in it. */
let focused = "";

/** @param {HTMLDetailsElement} guard */
function ask(guard) {
	withdraw();
	asking = Object.assign(guard, { open: true });
	opening.extend();
	guard.querySelector("summary")?.focus();
	guard.querySelector("div")?.scrollIntoView({ block: "nearest" });
	announce(guard.querySelector("p")?.textContent ?? "");
}

function withdraw() {
	if (asking?.contains(document.activeElement)) {
		asking.querySelector("summary")?.focus();
	}
	asking?.removeAttribute("open");
	asking = null;
}

/** A push draws every guard closed. */
function reopen() {
	if (asking?.open && !asking.isConnected) {
		asking = /** @type {HTMLDetailsElement | null} */ (document.getElementById(asking.id));
		asking?.setAttribute("open", "");
		document.getElementById(focused)?.focus({ preventScroll: true });
	}
}

/**
 * @param {HTMLDetailsElement} guard
 * @param {Event} click On its first button, or on the one that acts.
 */
function press(guard, click) {
	if (!guard.open) {
		click.preventDefault();
		ask(guard);
	}
	if (opening.absorbs()) {
		click.preventDefault();
	}
}

document.addEventListener("click", (event) => {
	const guard = within(event, ".guard summary, .guard [name]")?.closest("details");
	if (guard) {
		press(guard, event);
	}
	if (!within(event, ".guard")) {
		withdraw();
	}
});

// A run of taps may wander before it lands on the button.
document.addEventListener("pointerdown", () => opening.absorbs());

document.addEventListener("focusin", (event) => {
	if (asking?.isConnected !== false) {
		focused = within(event, ".guard [id]")?.id ?? "";
	}
});

// Before a menu around the guard hears it.
addEventListener("keydown", (event) => {
	if (event.key === "Escape" && asking?.open) {
		event.stopPropagation();
		withdraw();
	}
}, { capture: true });

onClick(".guard [type=button]", withdraw);
document.addEventListener("regions", reopen);
onSwap(({ pushed }) => pushed || withdraw());
onSwap(reopen);
