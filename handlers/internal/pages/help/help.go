// Package help explains the game.
package help

import (
	"bridge/handlers/internal/site"
	view "bridge/views/help"
	"bridge/views/paths"
)

// Feature is what the site serves of it.
var Feature = site.Feature{Routes: []site.Route{{Path: paths.Help, Get: showHelp}}}

func showHelp(v *site.Visit) error {
	return v.Show(view.Help{Back: v.In.CameFrom(), NoRooms: v.RoomsOff()})
}
