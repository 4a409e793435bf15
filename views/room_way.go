package views

import (
	"bridge/views/paths"
	"bridge/views/text"
)

// RoomStatus is how the player stands with live rooms.
type RoomStatus struct {
	Off  bool   // This site has none.
	Code string // Of the room where the player has a seat, if any.
}

// ways is the rooms' row, or none.
func (r RoomStatus) ways(t *text.Catalog) []way {
	if r.Off {
		return nil
	}
	row := way{icon: "room", path: paths.Rooms, title: t.Room.Title, hint: t.Menu.RoomHint}
	row.doors = []door{{paths.Rooms + "#code", t.Menu.Join}, {paths.Rooms + "#open", t.Menu.Host}}
	if r.Code != "" {
		row.path, row.detail, row.playing, row.doors = paths.Room(r.Code), t.Room.Code+" "+spaced(r.Code), true, nil
	}
	return []way{row}
}
