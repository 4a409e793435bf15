// A page that could not get into its room goes in once it can: unlocked, let back, or the broker is up.
import { fetchScreen } from "./screens.js";

const RETRY_MS = 2000;

async function retry() {
	const page = document.getElementById("retry")?.dataset.page;
	if (page && !document.hidden && [200, 404].includes((await fetchScreen(page)).status)) {
		location.replace(page);
	}
}

setInterval(retry, RETRY_MS);
