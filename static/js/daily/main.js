// The script of the daily bridge and the records.
import "../main.js";
import "./memo.js";
import "./memo_keys.js";
import "./midnight.js";
import "./primer.js";
