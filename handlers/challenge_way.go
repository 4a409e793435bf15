package handlers

import (
	"bridge/views"
	"bridge/views/paths"
)

// challengesUnderway lists the unfinished challenges for the menu, newest first.
func (v *visit) challengesUnderway() []views.Underway {
	stored := challengeCookie.Load(v.jar)
	if !stored.InProgress() {
		return nil
	}
	return []views.Underway{underway(paths.Challenge+challengeToken.Seal(v.store, stored.Accepted()), stored)}
}
