// Keeps the clock going between replies, and stops it while the page is hidden, a lesson covers it, or the player has long done nothing.
// Each post says what it shows, and the server believes that within its own bounds.
import { onClick } from "../events.js";
import { onSwap } from "../swap.js";
import { flip, switches } from "../switches.js";

const [TICK_MS, KEPT, MOST_KEPT] = [250, "bridge-clocks", 3];

/** @type {{game: string, seconds: number, silence: number} | null} */
let clock = null;
let lastTick = performance.now();

/** The seconds that have been counted since the player last did anything. */
let silent = 0;

/** @returns {[string, number][]} What the latest games' clocks last showed in this browser. */
function keptClocks() {
	try {
		return [...JSON.parse(localStorage.getItem(KEPT) ?? "[]")];
	} catch {
		return [];
	}
}

function keep() {
	const others = keptClocks().filter(([game]) => game !== clock?.game);
	try {
		localStorage.setItem(KEPT, JSON.stringify([[clock?.game, clock?.seconds], ...others].slice(0, MOST_KEPT)));
	} catch {
		// Storage is blocked, so a reload takes the server's time.
	}
}

/** The server's time includes any absence, so what this browser counted comes first. */
function synchronize() {
	const { game, counted, seconds, silence } = document.getElementById("timer")?.dataset ?? {};
	const own = Object.fromEntries(keptClocks())[game ?? ""] ?? Number(seconds);
	clock = null;
	if (game) {
		clock = { game, seconds: Math.max(Number(counted), own), silence: Number(silence) };
	}
	tick();
}

/** A long gap between ticks is a device that slept. */
function tick() {
	const passed = Math.min(performance.now() - lastTick, 8 * TICK_MS) / 1000;
	lastTick = performance.now();
	if (clock && !document.hidden && !document.querySelector("#primer[open]")) {
		clock.seconds += Math.max(0, Math.min(passed, clock.silence - silent));
		silent += passed;
		keep();
		show(clock.seconds);
	}
	showSwitch();
}

/** @param {number} seconds */
function show(seconds) {
	const time = new Date(1000 * seconds).toISOString().slice(11, 19);
	document.getElementById("timer")?.replaceChildren(time.replace(/^(00:)?0?/, ""));
}

function showSwitch() {
	document.documentElement.classList.toggle("clockless", !switches.clock);
	document.getElementById("switch-clock")?.setAttribute("aria-pressed", String(switches.clock));
}

document.addEventListener("visibilitychange", () => {
	lastTick = performance.now();
	document.documentElement.classList.toggle("away", document.hidden);
});
addEventListener("formdata", (event) => clock && /** @type {FormDataEvent} */ (event).formData.set("clock", String(Math.floor(clock.seconds))));
["click", "keydown"].forEach((action) => addEventListener(action, () => (silent = 0), true));
onClick("#switch-clock", flip);
synchronize();
onSwap(synchronize);
setInterval(tick, TICK_MS);
