// Posts a form the way htmx does: with HX-Request, for a fragment.
import { playSound } from "./sound.js";
import { currentScene, reportFailure, swap } from "./swap.js";

const PATIENCE_MS = 15000;

/** The statuses whose reply is a screen: accepted, stale and bad input. */
const SCREEN_STATUSES = [200, 409, 422];

/**
 * @param {HTMLFormElement} form
 * @param {string[][]} answers Names and values to send besides the form's fields.
 * @returns {Promise<boolean>} Whether the server accepted it.
 */
export async function post(form, answers) {
	const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
	try {
		const response = await send(form.action, new URLSearchParams([...fields, ...answers]));
		return receive(response, new DOMParser().parseFromString(await response.text(), "text/html"));
	} catch {
		reportFailure(unreachable());
		return false;
	}
}

/**
 * @param {string} address
 * @param {URLSearchParams} body
 */
function send(address, body) {
	const signal = AbortSignal.timeout?.(PATIENCE_MS);
	return fetch(address, { method: "POST", headers: { "HX-Request": "true" }, body, signal });
}

/**
 * @param {Response} response
 * @param {Document} reply
 */
function receive(response, reply) {
	const fresh = reply.querySelector("main");
	if (!fresh?.dataset.scene || !SCREEN_STATUSES.includes(response.status)) {
		reportFailure(fresh?.querySelector("#error")?.textContent ?? unreachable());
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
	swap(fresh);
	if (response.ok) {
		playSound(currentScene());
	}
}

function unreachable() {
	return `[ERROR] ${document.body.dataset.unreachable}`;
}
