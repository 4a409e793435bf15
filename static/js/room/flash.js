// What the room says unasked: that the page is behind, or who hosts now. It floats, so it moves nothing.
import { onSwap } from "../swap.js";
import { marksOf } from "./marks.js";

const NEWS_MS = 6000;

/** @param {string} id */
function flash(id) {
	const notice = Object.assign(document.createElement("p"), { id, className: "flash" });
	notice.setAttribute("role", "status");
	return document.body.appendChild(notice);
}

const [news, lag] = [flash("news"), flash("behind")];

/** @param {boolean} behind */
export function showBehind(behind) {
	if (!behind) {
		lag.replaceChildren();
		return;
	}
	if (!lag.hasChildNodes()) {
		lag.append(marksOf()?.behind ?? "");
	}
}

const reloaded = performance.getEntriesByType("navigation").some((load) => "type" in load && load.type === "reload");

/** What a reloaded page finds was told before. */
let [told, timer] = [(reloaded && marksOf()?.news) || "", 0];

function tellNews() {
	const latest = marksOf()?.news ?? "";
	if (latest !== told) {
		news.textContent = told = latest;
		clearTimeout(timer);
		timer = setTimeout(() => news.replaceChildren(), NEWS_MS);
	}
}

onSwap(tellNews);
tellNews();
