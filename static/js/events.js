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
