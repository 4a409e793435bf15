// The script of a reading, and of the lists that the browser keeps.
import "../list/main.js";
import "./reading.js";
import "./saving.js";
import "./saved.js";
