// The lists that the browser keeps: choosing one, the day's absentees, and whose turn is still to come.
import { onClick, within } from "../events.js";
import { field, fields, form, written } from "../list/form.js";
import { change, load } from "../list/storage.js";
import { draft } from "./saving.js";
import { absentees, beginDraw, takesTurns, today, waiting } from "./turns.js";

/** @typedef {import("../list/storage.js").SavedList} SavedList */

/** The list on screen, or "" for a new one. */
let title = "";

/** @param {import("../list/storage.js").Kept} kept */
function shown(kept = load()) {
	return kept.lists.find((list) => list.title === title);
}

/** @param {(list: SavedList, kept: import("../list/storage.js").Kept) => unknown} edit */
function changeShown(edit) {
	change((kept) => edit(/** @type {SavedList} */ (shown(kept)), kept));
}

/** @param {string} wanted */
function show(wanted) {
	title = wanted;
	const list = shown();
	Object.assign(field("saved"), { hidden: !list, disabled: !list });
	Object.assign(field("typing"), { hidden: Boolean(list), disabled: Boolean(list) });
	drawTabs();
	if (list) {
		drawRoll(list);
		drawTurns(list);
	}
}

function drawTabs() {
	const { lists } = load();
	fields("#tabs [value]").forEach((tab) => tab.remove());
	field("new-list").before(...lists.map((list) => Object.assign(document.createElement("button"), { type: "button", className: "button", value: list.title, textContent: list.title })));
	fields("#tabs button").forEach((tab) => tab.setAttribute("aria-pressed", String(tab.value === title)));
	field("tabs").hidden = lists.length === 0;
}

/** @param {SavedList} list */
function drawRoll(list) {
	fields("#roll label").forEach((label) => label.remove());
	field("roll").append(...list.members.map(({ label }) => tickOf(list, label)));
	field("once").checked = list.once;
}

/**
 * @param {SavedList} list
 * @param {string} label
 */
function tickOf(list, label) {
	const template = /** @type {HTMLTemplateElement} */ (document.getElementById("tick"));
	const tick = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
	Object.assign(tick.querySelector("input") ?? {}, { name: "", value: label, checked: !absentees(list).includes(label) });
	tick.querySelector("bdi")?.replaceChildren(label);
	tick.dataset.read = label;
	if (list.once && list.picked.includes(label)) {
		tick.querySelector("small")?.replaceChildren(template.dataset.picked ?? "");
		tick.dataset.picked = "";
	}
	return tick;
}

/** @param {SavedList} list */
function drawTurns(list) {
	const { left = "", usedUp = "" } = field("turns").dataset;
	field("turns").hidden = !takesTurns(list);
	field("turns").textContent = [usedUp, left.replace("#", String(waiting(list).length))][Math.sign(waiting(list).length)];
	field("start-over").hidden = !list.once || list.picked.length === 0;
}

/** @param {Event} event */
function noteTicks(event) {
	const absent = fields("#roll input:not(:checked)").map((box) => box.value);
	changeShown((list) => Object.assign(list, { absent, day: today(), once: field("once").checked }));
	changeShown([drawTurns, drawAll][Number(within(event, "#once") !== null)]);
}

function drawAll() {
	show(title);
}

/**
 * In quotes, each is taken to the letter.
 * @param {SavedList} list
 * @param {import("../list/storage.js").Kept} kept
 */
function send(list, kept) {
	field("present").value = beginDraw(list).map((member) => `"${written(member).replaceAll('"', '""')}"`).join(", ");
	kept.current = title;
}

/** @param {SavedList} list */
function edit(list) {
	Object.assign(draft, { title, once: list.once });
	field("players").value = list.members.map(written).join("\n");
	show("");
	field("players").focus();
}

/**
 * @param {string} button
 * @param {Parameters<typeof changeShown>[0]} act
 */
function afterAsking(button, act) {
	onClick(button, ({ dataset }) => {
		if (confirm(dataset.ask)) {
			changeShown(act);
			show((shown() ?? load().lists[0])?.title ?? "");
		}
	});
}

/** @param {HTMLElement} tab */
function choose(tab) {
	Object.assign(draft, { title: "", once: false });
	show(tab.getAttribute("value") ?? "");
	fields("#tabs [aria-pressed=true]")[0]?.focus();
}

function listen() {
	onClick("#tabs button", choose);
	onClick("#edit-list", () => changeShown(edit));
	afterAsking("#start-over", (list) => (list.picked = []));
	afterAsking("#delete-list", (list, kept) => Object.assign(kept, { lists: kept.lists.filter((other) => other !== list), current: "" }));
	form.addEventListener("change", (event) => shown() && noteTicks(event));
	form.addEventListener("submit", () => shown() && changeShown(send));
	// A draw in another tab, or a tab left open overnight.
	["storage", "pageshow", "visibilitychange"].forEach((type) => addEventListener(type, () => shown() && drawAll()));
}

function open() {
	const { current, lists } = load();
	if ("saved" in form.dataset) {
		field("players").value = "";
	}
	show([current || lists[0]?.title || "", ""][Math.sign(field("players").value.length)]);
	listen();
}

if (field("saved")) {
	open();
}
