// What every listener on the document asks of an event.

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {Element | null} The event's target, or its nearest ancestor, that matches.
 */
export function within(event, selector) {
	if (event.target instanceof Element) {
		return event.target.closest(selector);
	}
	return null;
}

/**
 * Acts on every click within the selector, in place of the browser, on this screen and all later ones.
 * @param {string} selector
 * @param {(control: HTMLElement) => unknown} act
 */
export function onClick(selector, act) {
	document.addEventListener("click", (event) => {
		const control = within(event, selector);
		if (control instanceof HTMLElement) {
			event.preventDefault();
			act(control);
		}
	});
}
