package player

import (
	"bridge/domain/fog"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/handlers/internal/site"
)

// FogHistory is the fog bridge's records. It has no spares, for which a request has no room.
var FogHistory = cookies.Register("bridge_fogs", format.FogHistory)

// SaveFogHistory replaces them. A player with none gets no cookie.
func SaveFogHistory(v *site.Visit, history fog.History) error {
	if history == (fog.History{}) {
		return FogHistory.Delete(v.Jar)
	}
	return FogHistory.Save(v.Jar, history)
}
