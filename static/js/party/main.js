// The script of the party's pages.
import "./chips.js";
import "./clock.js";
// Before the draft, which keeps what it changes.
import "./setup.js";
import "./draft.js";

export { swapIn } from "../main.js";
