// What every page with a bridge needs. Each module listens on the document, so that it outlives swaps.
import "./forms.js";
import "./keys.js";
import "./menu.js";
import "./shield.js";
import "./taps.js";
// Last, so that the others hear what it types back in.
import "./language.js";

export { swapIn } from "./push.js";

// A page that Back brings out of the browser's memory may show an old board.
addEventListener("pageshow", (event) => event.persisted && location.reload());

document.documentElement.classList.add("scripted");
