// A switch of language loads the page again, and must lose neither its address nor what was typed.
import { within } from "./events.js";
import { handOver } from "./handover.js";
import { onSwap } from "./swap.js";

const loadedQuery = location.search;
let switching = false;

function entries() {
	const fields = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("main :is(input, textarea)[id]"));
	return [...fields].map(({ id, value, checked }) => ({ id, value, checked }));
}

document.addEventListener("click", (event) => {
	switching = within(event, "a[hreflang]") !== null;
});

for (const entry of handOver("bridge-typed", () => switching && entries()) || []) {
	const field = document.getElementById(entry.id);
	if (field) {
		Object.assign(field, entry).dispatchEvent(new Event("input", { bubbles: true }));
	}
}

// The link was drawn for the address that the page loaded with, which a post may change.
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
