package static

import "strings"

// RoomSprite holds the players' looks and the icons that only rooms use.
var RoomSprite = strings.NewReplacer("\n", "", "\t", "").Replace(read("img/room.svg"))
