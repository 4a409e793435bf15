// The language link was drawn for the address that the page loaded with, which a post may change.
import { onSwap } from "./swap.js";

const loadedQuery = location.search;

onSwap(() => {
	if (location.search !== loadedQuery) {
		document.querySelectorAll("a[hreflang]").forEach(followAddress);
	}
});

/** @param {Element} link */
function followAddress(link) {
	const query = new URLSearchParams(location.search);
	query.set("lang", link.getAttribute("hreflang") ?? "");
	link.setAttribute("href", `?${query}`);
}
