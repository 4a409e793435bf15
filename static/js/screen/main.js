// The big screen's script: a room's, and its sounds. They are off until the header's switch is on.
import "../host/main.js";
import { onRegions } from "../room/regions.js";
import { playTune } from "../sound.js";
import { currentScene, onSwap } from "../swap.js";

const FANFARE = [523, 659, 784, 1047, 784, 1047, 1319];

/** @type {Record<string, number[]>} The notes, in hertz, that each scene arrives with. */
const TUNES = {
	"big-countdown": [440, 440, 440],
	"big-race": [880, 1319],
	"big-picking": [659, 784],
	"big-tally": [330, 330, 330, 330, 330, 330],
	"big-reveal": [2637, 3136, 2093, 392, 294, 196],
	"big-result": FANFARE,
	"big-chosen": FANFARE,
};
const JOINED = [784, 1047];
const ARRIVED = [523, 659, 784, 1047];

/** The stylesheet breaks the panel this long into a reveal. */
const SUSPENSE_MS = 900;

function counts() {
	return {
		here: Number(document.querySelector("#headcount b")?.textContent),
		across: Number(document.getElementById("across")?.dataset.across),
	};
}

let before = counts();

onRegions(() => {
	const now = counts();
	if (now.here > before.here) {
		playTune(JOINED);
	}
	if (now.across > before.across) {
		playTune(ARRIVED);
	}
	before = now;
});

onSwap(({ newScene }) => {
	const scene = currentScene();
	before = counts();
	if (newScene) {
		setTimeout(() => playTune(TUNES[scene] ?? []), SUSPENSE_MS * Number(scene === "big-reveal"));
	}
});
