// The script of a room's pages: the game's own, and what keeps the page live.
import "../playing.js";
import "../inner/main.js";
import "./awake.js";
import "./clocks.js";
import "./connection.js";
import "./keep.js";
import "./naming.js";
import "./popovers.js";
import "./retry.js";
