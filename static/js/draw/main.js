// The script of a draw, for a watcher's phone and for the big screen alike.
import "../forms.js";
import "../menu.js";
import "../shield.js";
import "../host/clicker.js";
import "../inner/guard.js";
import "../inner/share.js";
import "../lists/picked.js";
import "../room/awake.js";
import "../room/connection.js";
import "../room/keep.js";
import "./stage.js";

addEventListener("pageshow", (event) => event.persisted && location.reload());
document.documentElement.classList.add("scripted");
