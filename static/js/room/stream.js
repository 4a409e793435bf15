// The room's server-sent events. EventSource gives up for good after a 502 and can come back
// dead from a locked phone, so it is never left to reconnect by itself.

/** The server says something every 1.5 s, except that it skips the push after a racer's press. */
const [SILENCE_MS, SKIPPED_MS] = [2200, 1500];
const DEAD_MS = 5000;
const FIRST_EVENT_MS = 1000;
const [SHORTEST_WAIT_MS, LONGEST_WAIT_MS] = [500, 15000];

export class Stream {
	/**
	 * @param {Record<string, (event: MessageEvent<string>) => unknown>} listeners By the event's name.
	 * @param {() => unknown} onFailure
	 */
	constructor(listeners, onFailure) {
		this.listeners = listeners;
		this.onFailure = onFailure;
		/** @type {EventSource | null} */
		this.source = null;
		this.heardAt = 0;
		this.trustedUntil = performance.now() + FIRST_EVENT_MS;
		this.opensAt = 0;
		this.wait = SHORTEST_WAIT_MS;
	}

	/** Whether the page can count on being told of a change. */
	isLive() {
		return performance.now() < this.trustedUntil;
	}

	/** @param {string} address */
	keepOpen(address) {
		if (this.source && performance.now() - this.heardAt > DEAD_MS) {
			this.fail();
		}
		if (!this.source && performance.now() >= this.opensAt) {
			this.open(address);
		}
	}

	/** @param {string} address */
	open(address) {
		const brief = new URL(address, location.href);
		brief.searchParams.set("brief", "1");
		this.source = new EventSource(brief);
		this.heardAt = performance.now();
		this.source.addEventListener("error", () => this.fail());
		for (const [name, listener] of Object.entries(this.listeners)) {
			this.source.addEventListener(name, () => this.hear());
			this.source.addEventListener(name, listener);
		}
	}

	hear(silence = SILENCE_MS) {
		this.heardAt = performance.now();
		this.trustedUntil = Math.max(this.trustedUntil, this.heardAt + silence);
		this.wait = SHORTEST_WAIT_MS;
	}

	/** A post has been answered. That stands in for a push, but does not vouch for a stream that was silent. */
	excuse() {
		if (this.isLive()) {
			this.hear(SILENCE_MS + SKIPPED_MS);
		}
	}

	/** The wait is drawn, so that a class does not come back all at once. */
	fail() {
		this.close();
		this.onFailure();
		this.opensAt = performance.now() + this.wait * (0.5 + Math.random());
		this.wait = Math.min(2 * this.wait, LONGEST_WAIT_MS);
	}

	close() {
		this.source?.close();
		this.source = null;
		this.trustedUntil = 0;
		this.opensAt = 0;
	}
}
