// Copying and the system share sheet. Either may be missing or refuse; the text is then selected.

/** @param {Element} button */
export async function copyOffer(button) {
	try {
		await navigator.clipboard.writeText(offerText(button));
		tell(button, "copied");
	} catch {
		selectOffer(button);
	}
}

/** @param {Element} button */
export async function shareOffer(button) {
	tell(button, "");
	try {
		await navigator.share({ text: offerText(button) });
	} catch (error) {
		if (!(error instanceof Error && error.name === "AbortError")) {
			selectOffer(button);
		}
	}
}

/** @param {Element} button */
function offerContent(button) {
	return /** @type {Element} */ (button.closest(".offer")?.querySelector(".shared"));
}

/** @param {Element} button */
function offerText(button) {
	return offerContent(button).textContent ?? "";
}

/** @param {Element} button */
function selectOffer(button) {
	getSelection()?.selectAllChildren(offerContent(button));
	tell(button, "selected");
}

/**
 * @param {Element} button
 * @param {string} outcome The data attribute that holds the sentence.
 */
function tell(button, outcome) {
	const status = button.closest(".offer")?.querySelector("output");
	status?.replaceChildren(status.dataset[outcome] ?? "");
}
