// Posts a form the way htmx does: with HX-Request, for a fragment.
import { reportFailure } from "./failure.js";
import { playSound } from "./sound.js";
import { currentScene, parseScreen, swap } from "./swap.js";

const PATIENCE_MS = 15000;

/** @type {Promise<boolean> | null} */
let inFlight = null;

export function isPosting() {
	return inFlight !== null;
}

/** Resolves once no post is in flight. */
export async function idle() {
	while (inFlight) {
		await inFlight;
		// A queued press goes out as soon as the reply before it is in, so let it go first.
		await new Promise((resume) => setTimeout(resume));
	}
}

/**
 * @param {HTMLFormElement} form
 * @param {string[][]} answers Names and values to send besides the form's fields.
 * @param {string | null} address A field named "action" would hide form.action.
 * @returns {Promise<boolean>} Whether the server accepted it.
 */
export function post(form, answers, address = form.getAttribute("action")) {
	const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
	document.body.classList.add("posting");
	inFlight = exchange(address ?? "", new URLSearchParams([...fields, ...answers])).finally(() => {
		inFlight = null;
		document.body.classList.remove("posting");
	});
	return inFlight;
}

/**
 * @param {string} address
 * @param {URLSearchParams} body
 */
async function exchange(address, body) {
	try {
		const response = await fetch(address, { method: "POST", headers: { "HX-Request": "true" }, body, signal: patience() });
		return receive(response, parseScreen(await response.text()));
	} catch {
		reportFailure();
		return false;
	}
}

/** Safari has AbortSignal.timeout only from 16. */
function patience() {
	const controller = new AbortController();
	setTimeout(() => controller.abort(), PATIENCE_MS);
	return controller.signal;
}

/**
 * A reply that is only an error leaves the board, or what was typed, as it is.
 * @param {Response} response
 * @param {HTMLElement | null} fresh
 */
function receive(response, fresh) {
	if (!fresh || fresh.querySelector(".trouble") || response.status === 429 || response.status >= 500) {
		reportFailure(fresh?.querySelector("#error")?.textContent);
		return false;
	}
	present(response, fresh);
	return response.ok;
}

/**
 * @param {Response} response
 * @param {HTMLElement} fresh
 */
function present(response, fresh) {
	const address = response.headers.get("HX-Replace-Url");
	if (address) {
		history.replaceState(null, "", address);
	}
	swap(fresh, { pushed: false });
	if (response.ok) {
		playSound(currentScene());
	}
}
