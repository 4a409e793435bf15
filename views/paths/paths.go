// Package paths names the site's pages once, for the routes that serve them and the links that lead there.
package paths

// The pages. Scripts rely on them, so none ever moves.
const (
	Free      = "/"
	NewFree   = "/new"
	Daily     = "/daily"
	Challenge = "/c/" // A token follows.
	Name      = "/name"
	Party     = "/party"
	NewParty  = Party + "/new"
	Draw      = "/draw"
	Lists     = Draw + "/lists" // The draw for a class, with the lists that the browser keeps.
	Rooms     = "/room"
	Records   = "/stats"
	Help      = "/help"
)
