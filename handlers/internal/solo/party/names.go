package party

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"bridge/domain/party"
	"bridge/handlers/internal/site"
)

// The fields that hold names: a list as it was typed, its other reading, and a chip for each seat.
const (
	typedField   = "players"
	insteadField = "instead"
	chipField    = "player"
)

// The presses that change a list: the place of a name to leave out, counted from 0, and a name to put back.
const (
	dropField = "drop"
	backField = "back"
)

// leftOutField carries what could still be put back.
const leftOutField = "left-out"

// chippedField is the digest of the text that a refused form's chips were read from.
const chippedField = "chipped"

// chipsCount unless the list beside them has been typed over.
func chipsCount(in *site.InputView) bool {
	return in.Sent(chipField) && (!in.Sent(chippedField) || in.Typed(chippedField) == digest(in.Typed(typedField)))
}

// digest ignores white space, which a browser rewrites.
func digest(typed string) string {
	return fmt.Sprint(crc32.ChecksumIEEE([]byte(strings.Join(strings.Fields(typed), " "))))
}

// playerList is the names that a form asks for.
func playerList(in *site.InputView) party.List {
	switch {
	case in.Sent(insteadField):
		return party.ReadList(in.Typed(insteadField))
	case chipsCount(in):
		return corrected(in, in.Repeated(chipField))
	case in.Sent(dropField, backField):
		return corrected(in, party.ReadList(in.Typed(typedField)).Names)
	}
	return party.ReadList(in.Typed(typedField))
}

func corrected(in *site.InputView, names []string) party.List {
	return party.ExactList(slices.Concat(undropped(in, names), in.Repeated(backField)), in.Repeated(leftOutField))
}

func undropped(in *site.InputView, names []string) []string {
	place, err := strconv.Atoi(in.Typed(dropField))
	if err != nil || place < 0 || place >= len(names) {
		return names
	}
	return slices.Concat(names[:place], names[place+1:])
}

// listText is the list as it was typed, unless a press has changed it since.
func listText(in *site.InputView, list party.List) string {
	if in.Sent(insteadField, dropField, backField) || chipsCount(in) {
		return list.Text()
	}
	return in.Typed(typedField)
}

// turnOrder is nil for a list that is not shuffled. A party's own chips were shuffled before they were shown, and stay as they are.
func turnOrder(v *site.Visit, players int) []int {
	if !v.In.Sent("shuffle") {
		return nil
	}
	order := v.Chance.Perm(players)
	if v.In.Sent(chipField) && !v.In.Sent(insteadField, chippedField) {
		slices.Sort(order)
	}
	return order
}
