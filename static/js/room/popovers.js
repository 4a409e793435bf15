// The room's menu and a player's Remove button close at a press elsewhere, or at Escape.
import { marksOf } from "./marks.js";
import { catchUp } from "./screens.js";

const OPEN = "#exit[open], .roster details[open]";

/** @param {Element} popover */
function close(popover) {
	const page = marksOf()?.page;
	popover.removeAttribute("open");
	// The roster has only grown while it was open.
	if (page && popover.closest(".roster")) {
		void catchUp(page);
	}
}

document.addEventListener("click", (event) => {
	[...document.querySelectorAll(OPEN)].filter((popover) => !event.composedPath().includes(popover)).forEach(close);
});

document.addEventListener("keydown", (event) => {
	const popover = document.querySelector(OPEN);
	if (event.key === "Escape" && popover) {
		close(popover);
		popover.querySelector("summary")?.focus();
	}
});
