// The language link was drawn for the address that the page loaded with, which posts may have changed since.
import { within } from "./events.js";

const loadedQuery = location.search;

/** @param {Event} event */
function followAddress(event) {
	const link = within(event, "a[hreflang]");
	if (link instanceof HTMLAnchorElement && location.search !== loadedQuery) {
		const query = new URLSearchParams(location.search);
		query.set("lang", link.hreflang);
		link.href = `?${query}`;
	}
}

// A link is pressed or has the focus before it opens, in this tab or another.
for (const type of ["pointerdown", "focusin", "click"]) {
	document.addEventListener(type, followAddress);
}
