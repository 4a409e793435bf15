// A refusal such as "Nobody has joined" is about who was there, so it goes once that changes.
// One about a field stays until the field is mended.
import { marksOf } from "../room/marks.js";
import { onRegions } from "../room/regions.js";
import { onSwap } from "../swap.js";

let roster = marksOf()?.roster;

onSwap(() => {
	roster = marksOf()?.roster;
});

onRegions(() => {
	if (marksOf()?.roster !== roster && !document.querySelector("[aria-invalid]")) {
		document.querySelector("main #error")?.remove();
	}
});
