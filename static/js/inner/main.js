// What every screen past the front door may need. It runs beside the page's own script, so it
// imports nothing that keeps state.
import "./guard.js";
import "./more.js";
import "./share.js";
