package handlers

import (
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
)

// nicknameCookie remembers the name that a player last gave in a room or on a challenge.
var nicknameCookie = cookies.Register("bridge_name", format.Nickname)
