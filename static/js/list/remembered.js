// The names and choices of the last draw are there the next time.
import { field, form, memberOf, peopleRead, purpose, written } from "./form.js";
import { change, load } from "./storage.js";

const CONTACTS = / ?[\d+(][\d ().-]{8,}\d\)?(?=\s|,|$)|[^\s,;]+@[^\s,;]+\.\w+/g;
const isClass = "class" in form.dataset;

/** Of a table, only what was read from it is kept. Someone who is unticked has no chance, and so is offered again. */
function names() {
	if (field("reading")) {
		return peopleRead().map((box) => written({ label: box.value, chances: memberOf(box).chances * Number(box.checked) })).join("\n");
	}
	return field("players").value.replace(CONTACTS, "");
}

/** @param {import("./storage.js").Kept} kept */
function remember(kept) {
	Object.assign(kept.form, { for: purpose()?.id, stake: field("stake").value, winners: field("winners").value, teams: field("teams").value });
	if (!isClass) {
		kept.form.players = names();
		kept.current = "";
	}
}

/** @param {import("./storage.js").Kept} kept */
function restore({ form: { for: chosen, players, ...others }, current }) {
	if (current && !isClass && !location.search) {
		location.replace(field("to-lists").getAttribute("href") ?? "");
	}
	Object.entries(others).forEach(([id, value]) => (field(id).value ||= value));
	Object.assign(field(chosen) ?? {}, { checked: true });
	if (!isClass) {
		field("players").value ||= players ?? "";
	}
}

if ("fresh" in form.dataset) {
	restore(load());
}
if (purpose()) {
	form.addEventListener("submit", () => change(remember));
}
if (purpose() && field("reading") && !isClass) {
	change((kept) => (kept.form.players = names()));
}
