// The script of a game played alone or on one device. A guest in a room has no start form, and loads less.
import "./deferred.js";
import "./presets.js";

export { swapIn } from "./playing.js";
