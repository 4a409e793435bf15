// Package kinds lists the kinds of round.
package kinds

import (
	"slices"

	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/drawing"
	"bridge/domain/room/fograce"
	"bridge/domain/room/race"
)

// All is every kind that a room can play.
var All = []*room.Kind{race.Kind, contest.Survival, contest.Coffee, fograce.Kind, drawing.Kind}

// Named reads exactly a kind's name, such as "race".
func Named(name string) (*room.Kind, error) {
	if i := slices.IndexFunc(All, func(kind *room.Kind) bool { return kind.Name == name }); i >= 0 {
		return All[i], nil
	}
	return nil, room.ErrKind
}

// Options returns every field that the start form has.
func Options() (options []room.Option) {
	for _, kind := range All {
		options = append(options, kind.Options...)
	}
	return options
}
