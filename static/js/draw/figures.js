// Draws people, and then their names over all of them.
import { fill, stroke, under } from "./pen.js";
import { DENSITY, figurePicture, labelPicture, stamp } from "./pictures.js";

/** @typedef {import("./frame.js").Frame} Frame */
/** @typedef {import("./poses.js").Pose} Pose */

/** A smaller figure wears nothing: it would not be seen. */
const DRESSED_SIZE = 44;
/** At this scale, two lines are about as high as one at full size. */
const SMALLEST_LINE = 0.6;
const CROWN = new Path2D("M-8 9-9-2l5 4 4-7 4 7 5-4-1 11z");
const [IN, OUT, MINE] = [["#fff", "#14333d"], ["#b3261e", "#fde9e2"], ["#2e1606", "#ff9a3c"]];

/** @type {(frame: Frame, pose: Pose) => void} */
function body({ pen, cast }, { person, face, x, y, size, scale = 1, turn }) {
	stamp(pen, figurePicture(face, { size, tint: cast[person].tint, turn }), [x, y, scale]);
	if (size >= DRESSED_SIZE) {
		stamp(pen, figurePicture(`wear-${cast[person].wear}`, { size, turn }), [x, y, scale]);
	}
}

/** @type {(frame: Frame, pose: Pose) => void} */
function crown({ pen }, { x, y, size }) {
	under(pen, [size / 41, 0, 0, size / 41, x, y - size * 0.52], () => {
		fill(pen, CROWN, "#ffd77a");
		stroke(pen, CROWN, ["#c9600f", 1.4]);
	});
}

/** @type {(name: string) => string[]} */
function halves(name) {
	const words = name.split(" ");
	const splits = words.map((_, i) => [words.slice(0, i).join(" "), words.slice(i).join(" ")].filter(Boolean));
	return splits.sort((a, b) => longest(a) - longest(b))[0];
}

/** @type {(lines: string[]) => number} */
const longest = (lines) => Math.max(...lines.map((line) => line.length));

/**
 * A long name is set smaller, and then on two lines, but never cut. One's own shows in any crowd.
 * @type {(frame: Frame, pose: Pose) => void}
 */
function name({ pen, cast, me }, { person, x, y, size, room, out }) {
	const font = Math.round(Math.max(size * 0.27, Math.min(23, size * 0.36), 14 * Number(person === me)));
	const [width, colours] = [(room || Infinity) * 0.98 * DENSITY, [[IN, OUT][Number(out === true)], MINE][Number(person === me)]];
	let label = labelPicture([cast[person].name], font, colours);
	if (label.width * SMALLEST_LINE > width) {
		label = labelPicture(halves(cast[person].name), font, colours);
	}
	stamp(pen, label, [x, y + size * 0.43 + font * 0.42, Math.min(1, width / label.width)]);
}

/** @type {(frame: Frame, poses: Pose[]) => void} */
export function drawFigures(frame, poses) {
	const mine = poses.filter((pose) => pose.person === frame.me);
	[...poses, ...mine].forEach((pose) => body(frame, pose));
	poses.filter((pose) => pose.crowned).forEach((pose) => crown(frame, pose));
	[...poses.filter((pose) => pose.room && frame.cast[pose.person].name), ...mine].forEach((pose) => name(frame, pose));
}
