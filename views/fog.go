package views

import (
	rules "bridge/domain/fog"
	"bridge/views/internal/fog"
	"bridge/views/internal/page"
	"bridge/views/internal/widget"
)

// FogPath is the page of a fog bridge.
func FogPath(id rules.ID) string { return widget.FogPath(id) }

//revive:disable:exported Each is described where it is declared.
type (
	FogFront    = fog.Front
	FogUnderway = fog.Underway
	FogPorch    = fog.Porch
	FogGame     = fog.Game
	FogEnding   = fog.Ending
	FogReview   = fog.Review
	FogStatus   = page.FogStatus
)
