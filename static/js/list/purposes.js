// The main button says what it will do.
import { field, form, purpose } from "./form.js";

/** @type {Record<string, string>} */
const COUNT_OF_GOAL = { pick: "winners", order: "winners", teams: "teams" };

function label() {
	const { goal = "", go = "" } = purpose()?.dataset ?? {};
	if (goal) {
		const count = field(COUNT_OF_GOAL[goal]);
		field("go").querySelector("span")?.replaceChildren(go.replace("#", count.value || count.placeholder));
	}
}

label();
addEventListener("pageshow", label); // The browser may have put fields back.
form.addEventListener("input", label);
