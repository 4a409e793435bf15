// The script of the draw's form. It plays no game, so it takes only the header's part of the common script.
import "../menu.js";
import "../sound.js";
import "./remembered.js";
import "./purposes.js";
import "./sending.js";
// Last, so that the others hear what it types back in.
import "../language.js";

document.documentElement.classList.add("scripted");
