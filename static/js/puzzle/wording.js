// The page brings its sentences along, in its own language, with {blanks} to fill in.

/**
 * @param {string | undefined} wording
 * @param {Record<string, string | number>} values
 */
export function fillIn(wording, values) {
	return (wording ?? "").replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
