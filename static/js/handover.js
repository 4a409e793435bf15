// What one page of a tab leaves for the next, and for no later one.

/**
 * @template T
 * @param {string} key
 * @param {() => T} leave Asked as this page goes.
 * @returns {T | null} What the page before left.
 */
export function handOver(key, leave) {
	try {
		const left = JSON.parse(sessionStorage.getItem(key) ?? "null");
		sessionStorage.removeItem(key);
		addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(leave())));
		return left;
	} catch {
		return null; // Storage is blocked.
	}
}
