// A fog bridge in play, beside the game's own script.
import "../puzzle/memo.js";
import "../puzzle/memo_keys.js";
import "../puzzle/primer.js";
import "./lift.js";
