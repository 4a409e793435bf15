// The few shapes that the stage is drawn with.

/** @typedef {CanvasRenderingContext2D} Pen */

/** @type {(pen: Pen, size: number) => void} */
export function setFont(pen, size) {
	Object.assign(pen, { font: `700 ${size}px ${getComputedStyle(document.body).fontFamily}`, textAlign: "center" });
}

/** @type {(points: number[][]) => Path2D} */
export function through(points) {
	const path = new Path2D();
	points.forEach(([x, y]) => path.lineTo(x, y));
	return path;
}

/**
 * Safari 15 has no roundRect.
 * @param {number[]} box Left, top, width and height.
 * @param {number} radius
 */
export function rounded([x, y, width, height], radius) {
	const r = Math.max(0, Math.min(radius, width / 2, height / 2));
	const [across, down, turn] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1 `];
	return new Path2D(`M${x + r} ${y}h${across}${turn}${r} ${r}v${down}${turn}${-r} ${r}h${-across}${turn}${-r} ${-r}v${-down}${turn}${r} ${-r}`);
}

/** @type {(pen: Pen, path: Path2D, colour: string) => void} */
export function fill(pen, path, colour) {
	pen.fillStyle = colour;
	pen.fill(path);
}

/** @type {(pen: Pen, path: Path2D, ink: [string, number]) => void} */
export function stroke(pen, path, [strokeStyle, lineWidth]) {
	Object.assign(pen, { strokeStyle, lineWidth, lineCap: "round", lineJoin: "round" });
	pen.stroke(path);
}

/**
 * Draws under a transform, and puts the pen back as it was.
 * @param {Pen} pen
 * @param {number[]} matrix
 * @param {() => void} draw
 */
export function under(pen, [a, b, c, d, e, f], draw) {
	pen.save();
	pen.transform(a, b, c, d, e, f);
	draw();
	pen.restore();
}
