// The script of the fog bridge's pages.
import "../main.js";
import "../puzzle/midnight.js";
import "../stops/all.js";
import "./timer.js";
