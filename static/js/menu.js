// The mode menu is a details element, which opens and closes by itself. This adds what a keyboard
// needs, and keeps its list true: replies to posts leave the header as it was drawn.
import { within } from "./events.js";

const menu = /** @type {HTMLDetailsElement} */ (document.getElementById("modes"));

/** A post, another tab or midnight may have changed the games since the page loaded. */
async function refresh() {
	const page = await (await fetch(location.href)).text();
	const fresh = new DOMParser().parseFromString(page, "text/html").querySelector("#modes .ways");
	const shown = menu.querySelector(".ways");
	if (fresh && !fresh.isEqualNode(shown)) {
		const focused = [...menu.querySelectorAll(".way")].findIndex((way) => way === document.activeElement);
		shown?.replaceWith(fresh);
		fresh.querySelectorAll("a")[focused]?.focus();
	}
}

// Without a connection, the list that is there still leads the way.
menu.addEventListener("toggle", () => menu.open && refresh().catch(() => {}));

addEventListener("keydown", (event) => {
	if (menu.open && event.key === "Escape") {
		menu.open = false;
		menu.querySelector("summary")?.focus();
	}
});

document.addEventListener("focusin", (event) => {
	menu.open &&= within(event, "#modes") !== null;
});
