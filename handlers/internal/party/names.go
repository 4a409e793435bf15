package party

import (
	"slices"
	"strconv"

	"bridge/domain"
	"bridge/handlers/internal/site"
)

// The fields that hold names: a list as it was typed, its other reading, and a chip for each seat.
const (
	typedField   = "players"
	insteadField = "instead"
	chipField    = "player"
)

// dropField is the place of a name to leave out, counted from 0.
const dropField = "drop"

// playerList is the names that a form asks for.
func playerList(in *site.InputView) domain.Reading {
	switch {
	case in.Sent(insteadField):
		return domain.ReadNames(in.Typed(insteadField))
	case in.Sent(chipField):
		return domain.TakeNames(undropped(in, in.Repeated(chipField)))
	case in.Sent(dropField):
		return domain.TakeNames(undropped(in, domain.ReadNames(in.Typed(typedField)).Names))
	}
	return domain.ReadNames(in.Typed(typedField))
}

func undropped(in *site.InputView, names []string) []string {
	place, err := strconv.Atoi(in.Typed(dropField))
	if err != nil || place < 0 || place >= len(names) {
		return names
	}
	return slices.Concat(names[:place], names[place+1:])
}

// listText is the list as it was typed, unless a press has changed it since.
func listText(in *site.InputView) string {
	if in.Sent(insteadField, chipField, dropField) {
		return domain.WriteNames(playerList(in).Names)
	}
	return in.Typed(typedField)
}

// turnOrder is nil for a list that is not shuffled. Chips were shuffled before they were shown, and stay as they are.
func turnOrder(v *site.Visit, players int) []int {
	if !v.In.Sent("shuffle") {
		return nil
	}
	order := v.Chance.Perm(players)
	if v.In.Sent(chipField) && !v.In.Sent(insteadField) {
		slices.Sort(order)
	}
	return order
}
