// Brings the page's regions up to date, and touches nothing that has not changed.

/** @param {ParentNode} fresh Anything that holds regions. */
export function updateRegions(fresh) {
	for (const region of fresh.querySelectorAll("[data-live]")) {
		const shown = document.getElementById(region.id);
		if (shown && shown !== region) {
			update(shown, region);
		}
	}
	document.dispatchEvent(new Event("regions"));
}

/** @param {() => unknown} listener Called after every update. */
export function onRegions(listener) {
	document.addEventListener("regions", listener);
}

/**
 * While a player's menu is open the list only grows, so that the menu stays where it is.
 * @param {Element} shown
 * @param {Element} fresh
 */
function update(shown, fresh) {
	const wanted = [...fresh.children].map((part, i) => counterpart(shown, part, i) ?? part);
	if (shown.querySelector("details[open]")) {
		shown.append(...wanted.filter((part) => part.id && !shown.contains(part)));
		return;
	}
	arrange(shown, wanted);
}

/**
 * @param {Element} shown
 * @param {Element} part
 * @param {number} place
 * @returns {Element | undefined} What is on the page for that part, if it can stay.
 */
function counterpart(shown, part, place) {
	const old = [...shown.children].find((child) => part.id && child.id === part.id) ?? shown.children[place];
	const tendsItself = old?.id === part.id && (old.matches("[data-live]") || old.querySelector("details[open]"));
	if (tendsItself || old?.isEqualNode(part)) {
		return old;
	}
	return undefined;
}

/**
 * Moving an element would take its focus and restart its animation, so those in place are left alone.
 * @param {Element} parent
 * @param {Element[]} wanted
 */
function arrange(parent, wanted) {
	[...parent.children].filter((child) => !wanted.includes(child)).forEach((child) => child.remove());
	wanted.forEach((child, i) => parent.children[i] === child || parent.insertBefore(child, parent.children[i] ?? null));
}
