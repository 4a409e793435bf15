// The puzzle in play, beside the game's own script.
import "./memo.js";
import "./memo_keys.js";
import "./reading.js";
import "./primer.js";
import "./lift.js";
