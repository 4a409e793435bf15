package domain

import "bridge/domain/fault"

// Command is a player's answer to a fall.
type Command func(BridgeGame) (BridgeGame, error)

// ErrCommand refuses any command but R and Q.
var ErrCommand = fault.New(fault.Invalid, "command must be R or Q")

// ParseCommand reads exactly "R" or "Q".
func ParseCommand(typed string) (Command, error) {
	switch typed {
	case "R":
		return BridgeGame.Retry, nil
	case "Q":
		return BridgeGame.Quit, nil
	}
	return nil, ErrCommand
}
