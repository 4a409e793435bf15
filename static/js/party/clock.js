// Counts a file's clock down between replies, and asks for the result when it runs out. The time that counts is the server's.
import { swapIn } from "../push.js";
import { playSound, playTune } from "../sound.js";
import { currentScene, onSwap } from "../swap.js";

const TICK_MS = 200;
const RETRY_MS = 1500;
const LATE_SECONDS = 10;

/** When the time is up, and when the server may next be asked about it, by this device's clock. */
let [ends, asks] = [0, 0];

function runningClock() {
	return document.querySelector("#time[data-running]");
}

/** A reply gives whole seconds, so a count that is within one of it goes on unbroken. */
function synchronize() {
	const told = Date.now() + 1000 * Number(runningClock()?.getAttribute("data-left") ?? 0);
	if (told < ends || told > ends + 1500) {
		ends = told;
	}
	tick();
}

function tick() {
	const [clock, left] = [runningClock(), Math.max(0, Math.ceil((ends - Date.now()) / 1000))];
	if (clock) {
		show(clock, left);
	}
	if (clock && left === 0 && Date.now() > asks) {
		asks = Date.now() + RETRY_MS;
		showResult().catch(() => {}); // It is asked for again.
	}
}

/**
 * @param {Element} clock
 * @param {number} left
 */
function show(clock, left) {
	const figure = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
	if (left <= LATE_SECONDS && figure !== clock.textContent) {
		playTune([220]);
	}
	clock.replaceChildren(figure);
	clock.parentElement?.toggleAttribute("data-late", left <= LATE_SECONDS);
}

async function showResult() {
	const reply = await fetch(document.querySelector(".dock")?.getAttribute("action") ?? "");
	const html = await reply.text();
	if (reply.ok && runningClock()) {
		swapIn(html);
	}
}

synchronize();
onSwap(synchronize);
setInterval(tick, TICK_MS);

// The last one's fall ends a file at once, and is heard like the others.
onSwap(({ newScene }) => newScene && currentScene() === "gave-up" && document.getElementById("fates") && playSound("fell"));
