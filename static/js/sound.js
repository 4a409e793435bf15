// Short synthesized sounds.
import { onClick } from "./events.js";
import { flip, switches } from "./switches.js";

/** @type {Record<string, number[]>} The notes, in hertz, that each scene arrives with. */
const TUNES = {
	crossing: [784],
	fell: [2637, 3136, 2093, 392, 294, 196],
	crossed: [523, 659, 784, 1047, 1319],
};
const NOTE_GAP = 0.07;
const NOTE_LENGTH = 0.2;

/** @type {AudioContext | undefined} */
let audio;

/** Phones start audio only during a press, which is over by the time the reply comes. */
export function wakeSound() {
	if (switches.sound && window.AudioContext) {
		audio ??= new AudioContext();
		void audio.resume();
	}
}

/** @param {string} scene */
export function playSound(scene) {
	playTune(TUNES[scene] ?? []);
}

/** @param {number[]} notes In hertz. */
export function playTune(notes) {
	const context = audio;
	if (switches.sound && context) {
		notes.forEach((pitch, i) => playNote(context, pitch, context.currentTime + i * NOTE_GAP));
	}
}

/**
 * @param {AudioContext} context
 * @param {number} frequency
 * @param {number} start
 */
function playNote(context, frequency, start) {
	const tone = new OscillatorNode(context, { type: "triangle", frequency });
	const volume = new GainNode(context);
	volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH);
	tone.connect(volume).connect(context.destination);
	tone.start(start);
	tone.stop(start + NOTE_LENGTH);
}

onClick("#switch-sound", (button) => {
	flip(button);
	wakeSound();
	playSound("crossing");
});
