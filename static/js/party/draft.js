// Keeps what is typed into the party's form, in this tab, for as long as the player stays away from the game.
import { onSwap } from "../swap.js";

const KEY = "bridge-party-draft";

function fields() {
	return /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("#party-setup :is(textarea, input):not([type=hidden], [name=player])"));
}

/** @param {() => void} useStorage */
function ifAllowed(useStorage) {
	try {
		useStorage();
	} catch {
		// Storage is blocked or damaged, so what is typed lasts for this page.
	}
}

/** The game has no such fields, so it leaves an empty draft. */
function save() {
	sessionStorage.setItem(KEY, JSON.stringify([...fields()].map(({ value, checked }) => ({ value, checked }))));
}

function restore() {
	const draft = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
	fields().forEach((field, i) => Object.assign(field, draft[i]));
	if (fields().length === 0) {
		save();
	}
}

ifAllowed(restore);
document.addEventListener("input", () => ifAllowed(save));
onSwap(() => ifAllowed(save));
