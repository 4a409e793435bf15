// Says that the page is behind. The notice floats, so it moves nothing.
import { marksOf } from "./marks.js";

const notice = Object.assign(document.createElement("p"), { id: "behind" });
notice.setAttribute("role", "status");
document.body.append(notice);

/** @param {boolean} behind */
export function showBehind(behind) {
	if (!behind) {
		notice.replaceChildren();
		return;
	}
	if (!notice.hasChildNodes()) {
		notice.append(marksOf()?.behind ?? "");
	}
}
