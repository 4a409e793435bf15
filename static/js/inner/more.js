// Marks a page that goes on below the window, where a result's sticky buttons would hide that it does.

/** Less than this is a margin, in pixels. */
const SLACK = 24;

const page = document.documentElement;

function mark() {
	page.classList.toggle("more-below", page.scrollHeight - scrollY - innerHeight > SLACK);
}

addEventListener("scroll", mark);
addEventListener("resize", mark);
new ResizeObserver(mark).observe(document.body);
