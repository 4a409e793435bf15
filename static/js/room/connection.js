// Keeps a live screen right: by the stream while that speaks, and by polling while it does not.
import { lineIsBack } from "../failure.js";
import { onSwap } from "../swap.js";
import { setClocks } from "./clocks.js";
import { showBehind } from "./flash.js";
import { marksOf } from "./marks.js";
import { catchUp, showParts, showScreen, takeLanes, takeRegions } from "./screens.js";
import { Stream } from "./stream.js";

const CHECK_MS = 200;
const POLL_MS = 1000;
/** How long a page may go without word from the server before it says so. */
const BEHIND_MS = 1500;

const stream = new Stream({
	beat: ({ data }) => setClocks(data),
	screen: async ({ data }) => (await showScreen(data)) || fetchWhole(),
	regions: async (event) => (await showParts(event, takeRegions)) || fetchWhole(),
	lanes: async (event) => (await showParts(event, takeLanes)) || fetchWhole(),
}, forgetVersion);

/** A broker that has lost its last events ends the streams, and the room comes back at a lower version. */
function forgetVersion() {
	Object.assign(marksOf() ?? {}, { version: "0" });
}

/** How many pushes have called for the whole screen, and how many of those calls have been answered. */
let [owed, paid] = [0, 0];
/** A page that has just loaded is as good as a poll. */
let polledAt = performance.now();
let rightAt = performance.now();

function isRight() {
	rightAt = performance.now();
	lineIsBack();
}

function fetchWhole() {
	owed++;
	return poll();
}

async function poll() {
	const [page, settles] = [marksOf()?.page, owed];
	polledAt = performance.now();
	if (page && (await catchUp(page))) {
		paid = Math.max(paid, settles);
		isRight();
	}
}

/** @param {import("./marks.js").Marks} marks */
function stayRight(marks) {
	stream.keepOpen(marks.events);
	if (stream.isLive() && paid === owed) {
		isRight();
		return;
	}
	if (performance.now() - polledAt >= POLL_MS) {
		void poll();
	}
}

/** A hidden page holds no stream: HTTP/1.1 allows a host six connections. */
function check() {
	const marks = marksOf();
	if (!marks || document.hidden) {
		stream.close();
		rightAt = performance.now();
		return;
	}
	stayRight(marks);
	showBehind(performance.now() - rightAt > BEHIND_MS);
}

setInterval(check, CHECK_MS);
document.addEventListener("visibilitychange", check);
onSwap(({ pushed }) => pushed || stream.excuse());
onSwap(check);
check();
