// Fingers run ahead of eyes. When the screen changes unforeseen, the presses that are
// already on their way were meant for the screen before.

/** A player who stops for this long has looked. */
const PAUSE_MS = 500;

/** Presses that follow each other without a pause. */
export class Burst {
	constructor() {
		this.endsAt = 0;
	}

	/** Starts the burst, or keeps it going. */
	extend() {
		this.endsAt = performance.now() + PAUSE_MS;
	}

	end() {
		this.endsAt = 0;
	}

	isGoing() {
		return performance.now() < this.endsAt;
	}

	sinceLastPress() {
		return performance.now() - (this.endsAt - PAUSE_MS);
	}

	/** Counts a press, and reports whether it belongs to the burst. */
	absorbs() {
		const going = this.isGoing();
		if (going) {
			this.extend();
		}
		return going;
	}
}
