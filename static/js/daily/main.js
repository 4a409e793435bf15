// The script of the daily bridge and the records.
import "../main.js";
import "../puzzle/memo.js";
import "../puzzle/memo_keys.js";
import "../puzzle/midnight.js";
import "../puzzle/primer.js";
