// The script of the puzzle's pages.
import "../main.js";
import "../stops/all.js";
import "./timer.js";
