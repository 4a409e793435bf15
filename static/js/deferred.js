// The front door holds back the files that a result needs. They load as a game starts, well before its end.
import { onSwap } from "./swap.js";

const heldBack = document.querySelector("template#deferred");

/** @type {Element[]} */
let missing = [];
if (heldBack instanceof HTMLTemplateElement) {
	missing = [...heldBack.content.children];
}

/**
 * One that fails is asked for again after the next reply.
 * @param {Element} file
 */
function load(file) {
	const live = document.importNode(file);
	live.addEventListener("error", () => missing.push(file));
	document.head.append(live);
}

onSwap(() => missing.splice(0).forEach(load));
