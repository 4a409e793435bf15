// Saves a reading as a named list.
import { onClick } from "../events.js";
import { handOver } from "../handover.js";
import { field, fields, form, memberOf, peopleRead, purpose, showError } from "../list/form.js";
import { change, load } from "../list/storage.js";
import { beginDraw, today } from "./turns.js";

/** The title is never sent, so it goes from page to page in the tab. */
export const draft = { title: "", once: false };

const before = handOver("bridge-saving", () => ({ title: field("title")?.value ?? draft.title, once: draft.once, save: field("save")?.checked }));

function title() {
	const taken = load().lists.map((list) => list.title);
	const untitled = Array.from({ length: taken.length + 1 }, (_, i) => `${field("title").dataset.default} ${i + 1}`);
	return field("title").value.trim() || (untitled.find((name) => !taken.includes(name)) ?? "");
}

/**
 * Someone who is unticked is away for the day.
 * @param {import("../list/storage.js").Kept} kept
 */
function save(kept) {
	const boxes = peopleRead();
	const absent = boxes.filter((box) => !box.checked).map((box) => box.value);
	const list = { title: (field("title").value = title()), members: boxes.map(memberOf), absent, day: today(), once: field("once").checked };
	if (!kept.lists.some((other) => other.title === list.title)) {
		kept.lists.push({ ...list, picked: [] });
	}
	kept.current = list.title;
	return Object.assign(kept.lists.find((other) => other.title === list.title) ?? { picked: [] }, list);
}

/** @param {import("../list/storage.js").Kept} kept */
function saveAndDraw(kept) {
	const drawn = beginDraw(save(kept)).map(({ label }) => label);
	fields("[name=keep]").forEach((box) => (box.checked = drawn.includes(box.value)));
	if (purpose()?.value === "coffee") {
		kept.current = ""; // The page of saved lists has no coffee, so the next visit should not open there.
	}
}

/** @param {(kept: import("../list/storage.js").Kept) => unknown} edit */
function stored(edit) {
	const done = change(edit);
	if (!done) {
		showError(field("saving").dataset.full);
	}
	return done;
}

function warn() {
	field("replaces").hidden = !load().lists.some((list) => list.title === field("title").value.trim());
	field("once").disabled = !field("save").checked;
}

function offerSaving() {
	field("title").value = before?.title ?? "";
	field("save").checked = before?.save ?? field("save").checked;
	field("once").checked ||= before?.once ?? false;
	warn();
	form.addEventListener("input", warn);
	form.addEventListener("submit", onSubmit);
	onClick("#save-only", () => stored(save) && location.assign(field("saving").dataset.lists ?? ""));
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
	if (field("save").checked && event.submitter?.matches("[name=confirm], [name=goal]") && !field("more").value.replace(field("more").defaultValue, "") && !stored(saveAndDraw)) {
		event.preventDefault();
	}
}

if (field("saving")) {
	offerSaving();
}
