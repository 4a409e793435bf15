// The room's menu and the host's options close at a press elsewhere, or at Escape.
const OPEN = "details[data-keep][open], #chooser[open]";

document.addEventListener("click", (event) => {
	const outside = [...document.querySelectorAll(OPEN)].filter((popover) => !event.composedPath().includes(popover));
	outside.forEach((popover) => popover.removeAttribute("open"));
});

document.addEventListener("keydown", (event) => {
	const popover = document.querySelector(OPEN);
	if (event.key === "Escape" && popover) {
		popover.removeAttribute("open");
		popover.querySelector("summary")?.focus();
	}
});
