// What the puzzle's pages need only once a game has begun. Like the inner script, it imports nothing that keeps state.
import "../inner/main.js";
import "./midnight.js";
