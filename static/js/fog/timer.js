// Keeps the clock going between replies. The time that counts is the server's.
import { onSwap } from "../swap.js";

const TICK_MS = 250;

/** When the game began, by this device's clock. */
let began = 0;

/** A reply gives whole seconds, so a count that is within one of it goes on unbroken. */
function synchronize() {
	const parts = (document.getElementById("timer")?.textContent ?? "").split(":");
	const told = Date.now() - 1000 * parts.reduce((seconds, part) => 60 * seconds + Number(part), 0);
	if (Math.abs(told - began) > 1500) {
		began = told;
	}
	tick();
}

function tick() {
	const clock = new Date(Date.now() - began).toISOString().slice(11, 19);
	document.getElementById("timer")?.replaceChildren(clock.replace(/^(00:)?0?/, ""));
}

synchronize();
onSwap(synchronize);
setInterval(tick, TICK_MS);
