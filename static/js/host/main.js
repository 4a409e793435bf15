// The script of a host's phone and of the big screen: a room's, and the host's controls.
import "../room/main.js";
import "../lists/picked.js";
import "../presets.js";
import "./clicker.js";
import "./members.js";
import "./refusals.js";
