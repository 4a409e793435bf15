// Figures and names as small bitmaps, each painted once. The figures come from the page's own sprite.
import { fill, rounded, setFont, stroke, under } from "./pen.js";

/** @typedef {import("./pen.js").Pen} Pen */

export const DENSITY = Math.min(2, devicePixelRatio);

/** @type {Map<string, HTMLCanvasElement>} */
const painted = new Map();

export function forgetPictures() {
	painted.clear();
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(pen: Pen) => void} paint
 */
function picture(width, height, paint) {
	const canvas = Object.assign(document.createElement("canvas"), { width: Math.ceil(width * DENSITY), height: Math.ceil(height * DENSITY) });
	const pen = /** @type {Pen} */ (canvas.getContext("2d"));
	pen.scale(DENSITY, DENSITY);
	paint(pen);
	return canvas;
}

/** @type {(key: string, make: () => HTMLCanvasElement) => HTMLCanvasElement} */
const once = (key, make) => painted.get(key) ?? /** @type {HTMLCanvasElement} */ (painted.set(key, make()).get(key));

/** @param {string} selector Of something in the sprite. */
const find = (selector) => /** @type {Element} */ (document.querySelector(selector));

/** @param {Element} shape A path, a circle or an ellipse. */
function outlineOf(shape) {
	const [d, cx, cy, r, rx = r, ry = r] = ["d", "cx", "cy", "r", "rx", "ry"].map((name) => shape.getAttribute(name) ?? undefined);
	const path = new Path2D(d);
	if (!d) {
		path.ellipse(Number(cx), Number(cy), Number(rx), Number(ry), 0, 0, 7);
	}
	return path;
}

/**
 * @param {Pen} pen
 * @param {Element} shape
 * @param {CSSStyleDeclaration} tint It has the colours that the stylesheet gives a peel.
 */
function paintShape(pen, shape, tint) {
	const [style, path] = [getComputedStyle(shape), outlineOf(shape)];
	const [inside, edge] = [style.fill, style.stroke].map((colour) => colour.replace("none", "#0000"));
	pen.globalAlpha = Number(style.opacity) * Number(style.fillOpacity);
	fill(pen, path, tint.getPropertyValue(`--${shape.getAttribute("class")}`) || inside);
	pen.globalAlpha = 1;
	pen.setLineDash(style.strokeDasharray.split(",").map(parseFloat));
	stroke(pen, path, [edge, parseFloat(style.strokeWidth)]);
}

/** @type {(pen: Pen, part: Element, tint: CSSStyleDeclaration) => void} */
function paintPart(pen, part, tint) {
	const inner = [...(document.querySelector(part.getAttribute("href") ?? "none") ?? part).children];
	const { a, b, c, d, e, f } = /** @type {SVGGElement} */ (part).transform?.baseVal.consolidate()?.matrix ?? new DOMMatrix();
	under(pen, [a, b, c, d, e, f], () => inner.forEach((child) => paintPart(pen, child, tint)));
	if (inner.length === 0) {
		paintShape(pen, part, tint);
	}
}

/**
 * @param {string} symbol A face, or something to wear.
 * @param {{size: number, tint?: number, turn?: number}} look A turn is in sixteenths. A body, which has a tint, gets an outline.
 */
export function figurePicture(symbol, { size, tint = -1, turn = 0 }) {
	return once(`${symbol} ${size} ${tint} ${turn}`, () => picture(size * 1.2, size * 1.2, (pen) => {
		pen.translate(size * 0.6, size * 0.6);
		pen.rotate((turn * Math.PI) / 8);
		pen.transform(size / 64, 0, 0, size / 64, -size / 2, -size / 2);
		if (tint >= 0) {
			stroke(pen, outlineOf(find("#pal-body .peel-shade")), ["#14333d", 2.4 + 70 / size]);
		}
		paintPart(pen, find(`#${symbol}`), getComputedStyle(find(`#tints [data-tint="${Math.max(0, tint)}"]`)));
	}));
}

const RULER = /** @type {Pen} */ (document.createElement("canvas").getContext("2d"));

/**
 * @param {string[]} lines
 * @param {number} size
 * @param {string[]} colours Of the text, and behind it.
 */
export function labelPicture(lines, size, colours) {
	return once(`${size} ${colours} ${lines.join("\n")}`, () => {
		setFont(RULER, size);
		const [width, height] = [Math.max(...lines.map((line) => RULER.measureText(line).width)) + size * 0.55, size * (0.2 + 1.1 * lines.length)];
		return picture(width, height, (pen) => {
			fill(pen, rounded([0, 0, width, height], size * 0.36), colours[1]);
			setFont(pen, size);
			lines.forEach((line, row) => Object.assign(pen, { fillStyle: colours[0] }).fillText(line, width / 2, size * (1.02 + 1.1 * row)));
		});
	});
}

/**
 * @param {Pen} pen
 * @param {HTMLCanvasElement} bitmap
 * @param {number[]} place Its centre, and its scale.
 */
export function stamp(pen, bitmap, [x, y, scale = 1]) {
	const [width, height] = [(bitmap.width / DENSITY) * scale, (bitmap.height / DENSITY) * scale];
	pen.drawImage(bitmap, Math.round(x - width / 2), Math.round(y - height / 2), width, height);
}
