// A list only grows while one of its players has their menu open, so it catches up when that closes.
import { within } from "../events.js";
import { marksOf } from "../room/marks.js";
import { catchUp } from "../room/screens.js";

document.addEventListener("toggle", (event) => {
	const page = marksOf()?.page;
	if (page && within(event, ".member:not([open])")) {
		void catchUp(page);
	}
}, { capture: true });
