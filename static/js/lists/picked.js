// In a room that was opened from a saved list, notes who is picked, for "everyone once", and marks the page as a class's.
import { change, load, OPENING } from "../list/storage.js";

const code = location.pathname.split("/")[2];

/** Only a room of the last day can still be open. */
const MOST_ROOMS = 20;

/** @param {import("../list/storage.js").Kept} kept */
function adopt(kept) {
	const title = sessionStorage.getItem(OPENING);
	if (title) {
		sessionStorage.removeItem(OPENING);
		kept.rooms = { ...Object.fromEntries(Object.entries(kept.rooms).slice(-MOST_ROOMS)), [`#${code}`]: { title, counted: 0 } };
	}
}

/**
 * Someone who is picked a second time has begun the next turn of the list.
 * @param {import("../list/storage.js").SavedList} list
 * @param {HTMLElement} chosen
 */
function count(list, chosen) {
	const labels = (chosen.textContent ?? "").trim().split(", ");
	const stays = (/** @type {string} */ label) => label !== chosen.dataset.struck && !labels.some((again) => list.picked.includes(again));
	list.picked = [...list.picked.filter(stays), ...labels];
}

/** @param {import("../list/storage.js").Kept} kept */
function note(kept) {
	const [room, chosen] = [kept.rooms[`#${code}`], /** @type {HTMLElement} */ (document.getElementById("chosen"))];
	const list = kept.lists.find(({ title }) => title === room.title);
	if (list?.once && Number(chosen.dataset.round) > room.counted) {
		room.counted = Number(chosen.dataset.round);
		count(list, chosen);
	}
}

function look() {
	if (document.querySelector("#chosen[data-round]")) {
		change(note);
	}
}

if (load().lists.length > 0 && change(adopt) && load().rooms[`#${code}`]) {
	document.documentElement.classList.add("in-class");
	new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
	look();
}
