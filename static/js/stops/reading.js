// A tap on a sign says in words what it means, and lights its columns. A second tap puts that away.
import { onClick } from "../events.js";
import { announce } from "../swap.js";
import { cells, columnOf } from "./memo.js";
import { columnsOf, wordsOf } from "./signs.js";

/** @param {HTMLElement} plate */
function read(plate) {
	const [sign, reading] = [plate.parentElement, document.getElementById("reading")];
	const shown = !sign?.hasAttribute("data-read");
	document.querySelectorAll("[data-read]").forEach((lit) => lit.removeAttribute("data-read"));
	const own = cells().filter((cell) => columnsOf(plate.dataset.clue ?? "").includes(columnOf(cell)));
	[sign, ...own].forEach((part) => part?.toggleAttribute("data-read", shown));
	reading?.replaceChildren(plate.title);
	reading?.toggleAttribute("hidden", !shown);
	announce(wordsOf(plate));
}

onClick("[data-clue]", read);
