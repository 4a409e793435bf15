// Keeps the countdowns and the race's time moving, by the server's clock and not the phone's.
import { onSwap } from "../swap.js";
import { marksOf } from "./marks.js";
import { onRegions } from "./regions.js";

const TICK_MS = 100;
const LATE_SECONDS = 3;

/** The server's time less performance.now(). Every time it sends is already past, so the largest is the truest. */
let offset = -Infinity;

/** @param {string} [serverTime] In milliseconds. */
export function setClocks(serverTime) {
	offset = Math.max(offset, Number(serverTime ?? -Infinity) - performance.now());
}

/**
 * @param {Element} element
 * @param {string} text
 */
function write(element, text) {
	if (element.textContent !== text) {
		element.textContent = text;
	}
}

/** @param {Element} figure */
function secondsLeft(figure) {
	return Math.max(0, Number(figure.getAttribute("data-until")) - offset - performance.now()) / 1000;
}

/** @param {number} seconds */
function minutesAndSeconds(seconds) {
	return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Element} deadline It shows only once it is near. */
function approach(deadline) {
	const figure = /** @type {Element} */ (deadline.querySelector("[data-until]"));
	write(figure, minutesAndSeconds(Math.ceil(secondsLeft(figure))));
	deadline.toggleAttribute("hidden", secondsLeft(figure) > Number(deadline.getAttribute("data-near")));
}

/** @param {Element} figure */
function countDown(figure) {
	const seconds = secondsLeft(figure);
	const clock = figure.closest(".clock");
	write(figure, String(Math.max(1, Math.ceil(seconds))));
	clock?.toggleAttribute("data-late", seconds <= LATE_SECONDS);
	clock?.querySelector("[pathLength]")?.setAttribute("stroke-dasharray", `${ringLeft(seconds)} 99`);
}

/** @param {number} seconds */
function ringLeft(seconds) {
	if (matchMedia("(prefers-reduced-motion)").matches) {
		return Math.ceil(seconds);
	}
	return seconds.toFixed(1);
}

/** @param {Element} figure */
function countUp(figure) {
	const seconds = Math.floor(Math.max(0, performance.now() + offset - Number(figure.getAttribute("data-since"))) / 1000);
	write(figure, minutesAndSeconds(seconds));
}

/** @param {Element} part */
function showWhenDue(part) {
	part.toggleAttribute("hidden", performance.now() + offset < Number(part.getAttribute("data-from")));
}

function tick() {
	document.querySelectorAll("[data-from]").forEach(showWhenDue);
	document.querySelectorAll("[data-until]:not(.deadline *)").forEach(countDown);
	document.querySelectorAll(".deadline").forEach(approach);
	document.querySelectorAll("[data-since]").forEach(countUp);
}

function readScreen() {
	setClocks(marksOf()?.now);
	tick();
}

setInterval(tick, TICK_MS);
onRegions(tick);
onSwap(readScreen);
readScreen();
