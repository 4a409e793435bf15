package paths

import "net/url"

// Back is the parameter in which help and the records carry the page of the game that the player came from.
const Back = "back"

// WithBack is the address of such a page. The free game is where they lead without being told.
func WithBack(page, game string) string {
	if game == "" || game == Free {
		return page
	}
	return page + "?" + Back + "=" + url.QueryEscape(game)
}
