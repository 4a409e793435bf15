// The script of the party's pages.
import "./chips.js";
import "./draft.js";

export { swapIn } from "../main.js";
