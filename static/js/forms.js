// Takes over the forms that post, unless they are marked data-plain.
import { within } from "./events.js";
import { idle, isPosting, post } from "./post.js";
import { press } from "./queue.js";
import { wakeSound } from "./sound.js";
import { currentScene } from "./swap.js";

/** @type {Element | null} Safari before 15.4 does not say which button submitted a form. */
let lastClicked = null;
let submitting = false;

/** @param {SubmitEvent} event */
function submitterOf(event) {
	const button = /** @type {HTMLButtonElement | null} */ (event.submitter ?? lastClicked);
	if (button?.form === event.target) {
		return button;
	}
	return null;
}

/**
 * A second press while the first is out is the same wish, and is dropped.
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 */
async function submit(form, button) {
	if (submitting) {
		return;
	}
	submitting = true;
	wakeSound();
	button?.focus({ preventScroll: true }); // Keys that run ahead of the reply must not land in a field.
	if (!isPosting() || (await sceneOutlastsMoves())) {
		await post(form, answersOf(button), button?.getAttribute("formaction") ?? form.getAttribute("action"));
	}
	submitting = false;
}

async function sceneOutlastsMoves() {
	const scene = currentScene();
	await idle();
	return currentScene() === scene;
}

/** @param {HTMLButtonElement | null} button */
function answersOf(button) {
	if (button?.name) {
		return [[button.name, button.value]];
	}
	return [];
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 */
function takeOver(form, button) {
	if (button?.matches(".dock [name=move], .dock [name=command]")) {
		press(button.value);
		return;
	}
	void submit(form, button);
}

// Enter in a field clicks the form's first button too.
document.addEventListener("click", (event) => {
	lastClicked = within(event, "button, [type=submit]");
});

addEventListener("submit", (event) => {
	const form = /** @type {HTMLFormElement} */ (event.target);
	if (!event.defaultPrevented && form.matches("[method=post]:not([data-plain])")) {
		event.preventDefault();
		takeOver(form, submitterOf(event));
	}
});
