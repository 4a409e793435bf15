// The show's sounds. They are off until the header's switch is on.
import { playTune, wakeSound } from "../sound.js";
import { JUMP_MS } from "./poses.js";

const HEARTBEAT = [110, 0, 87];
const [PULSE_MS, HUSH_MS] = [420, 150];

/** @type {Record<string, number[]>} The notes, in hertz, that each act begins with. */
const TUNES = {
	run: [392, 440, 494, 523, 587, 659],
	land: [0, 0, 0, 0, 0, 659, 587, 698, 523],
	break: [2637, 3136, 2093, 392, 294, 196],
	climb: [330, 0, 392, 0, 494, 0, 587],
	cross: [523, 659, 784, 1047, 784, 1047, 1319],
};

/** @type {number[]} */
let pulses = [];

/**
 * A heart beats under the cracks, and stops just short of the break.
 * @param {import("./walk.js").Beat} beat
 */
export function playBeat({ act, lasts, elapsed }) {
	pulses.forEach(clearTimeout);
	pulses = [];
	if (elapsed < PULSE_MS) {
		playTune(TUNES[act] ?? []);
	}
	for (let at = lasts - HUSH_MS - 340; act === "land" && at >= Math.max(JUMP_MS, elapsed); at -= PULSE_MS) {
		pulses.push(setTimeout(playTune, at - elapsed, HEARTBEAT));
	}
}

// A watcher posts nothing, which is what wakes the sound elsewhere.
wakeSound();
addEventListener("pointerup", wakeSound);
