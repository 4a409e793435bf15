// A page that could not get into its room goes in once it can: unlocked, let back, given its seat, or the broker is up.
import { fetchScreen } from "./screens.js";

const RETRY_MS = 2000;

async function retry() {
	const page = document.getElementById("retry")?.dataset.page;
	if (page && !document.hidden && isPastWaiting(await fetchScreen(page))) {
		location.replace(page);
	}
}

/** @param {{status: number, html: string}} reply */
function isPastWaiting({ status, html }) {
	return [200, 404].includes(status) && !html.includes('id="retry"');
}

setInterval(retry, RETRY_MS);
