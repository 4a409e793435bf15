// Posts a form the way htmx does: with HX-Request, for a fragment.
import { reportDelay, reportFailure } from "./failure.js";
import { playSound } from "./sound.js";
import { currentScene, parseScreen, swap } from "./swap.js";

/** How long a post is out before the page says so, before a push need not wait for it, and before it has failed. */
const [SLOW_MS, HUNG_MS, PATIENCE_MS] = [1500, 3000, 10000];

/** @type {Promise<boolean> | null} */
let inFlight = null;

/** @type {Promise<AbortController> | null} What ends the post that is out, as soon as it counts as hung. */
let hung = null;

/** Cuts the wait for a post short, as when the server has been heard from by another way. */
export function abandonIfHung() {
	void hung?.then((request) => request.abort());
}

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
	const request = new AbortController();
	const timers = watch(request);
	document.body.classList.add("posting");
	inFlight = exchange(address ?? "", new URLSearchParams([...fields, ...answers]), request.signal).finally(() => {
		timers.forEach(clearTimeout);
		inFlight = hung = null;
		document.body.classList.remove("posting");
	});
	return inFlight;
}

/**
 * @param {string} address
 * @param {URLSearchParams} body
 * @param {AbortSignal} signal
 */
async function exchange(address, body, signal) {
	try {
		const response = await fetch(address, { method: "POST", headers: { "HX-Request": "true" }, body, signal });
		return receive(response, parseScreen(await response.text()));
	} catch {
		reportFailure();
		return false;
	}
}

/**
 * @param {AbortController} request
 * @returns {number[]} The timers of what happens while it has no reply.
 */
function watch(request) {
	hung = new Promise((resolve) => setTimeout(resolve, HUNG_MS, request));
	return [setTimeout(reportDelay, SLOW_MS), setTimeout(() => request.abort(), PATIENCE_MS)];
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
