// Counts down to the next bridge, says when that is in the player's own time, and tells when it has come.
import { announce, onSwap } from "../swap.js";
import { fillIn } from "../puzzle/wording.js";

const MINUTE_MS = 60_000;
const TICK_MS = 1000;

/** The host's midnight by this device's clock, which may be wrong, but runs on while the device sleeps. */
let midnight = Infinity;

/** @param {HTMLElement} change */
function tellOwnTime(change) {
	const clock = new Intl.DateTimeFormat(document.documentElement.lang, { hour: "numeric", minute: "2-digit" });
	change.textContent = fillIn(change.dataset.wording, { time: clock.format(new Date(change.dataset.at ?? "")) });
}

function setUp() {
	const change = document.getElementById("change");
	midnight = Date.now() + Number(change?.dataset.left ?? Infinity);
	if (change) {
		tellOwnTime(change);
	}
}

/** @param {number} left In minutes. */
function countDown(left) {
	const countdown = document.getElementById("countdown");
	const words = fillIn(countdown?.dataset.wording, { hours: Math.floor(left / 60), minutes: left % 60 });
	if (countdown && countdown.textContent !== words) {
		countdown.textContent = words;
	}
}

/** @param {DOMStringMap} words */
function newsOf({ atMidnight, label, href, look }) {
	const news = Object.assign(document.createElement("p"), { id: "new-day", className: "notice" });
	news.append(`${atMidnight} `, Object.assign(document.createElement("a"), { textContent: label, href, className: look }));
	return news;
}

function beginNewDay() {
	document.querySelector("[data-until-midnight]")?.remove();
	const place = document.querySelector("[data-at-midnight]");
	if (place instanceof HTMLElement) {
		place.replaceWith(newsOf(place.dataset));
		announce(place.dataset.atMidnight ?? "");
	}
}

/** It rounds up, as the server does, so that it never promises a bridge that is not there yet. */
function tick() {
	const left = Math.ceil((midnight - Date.now()) / MINUTE_MS);
	if (left > 0) {
		countDown(left);
		return;
	}
	beginNewDay();
}

setUp();
onSwap(setUp);
setInterval(tick, TICK_MS);
document.addEventListener("visibilitychange", tick);
