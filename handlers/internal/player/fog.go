package player

import (
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
)

// FogHistory is the fog bridge's records. It has no spares, for which a request has no room.
var FogHistory = cookies.Register("bridge_fogs", format.FogHistory)
