package lobby

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"bridge/domain"
	"bridge/domain/room"
)

// found returns those whose names hold what the host is looking for, in the order of a roll.
func (l playerList) found(groups ...[]room.Player) []room.Player {
	keys, wanted := map[room.Seat]string{}, domain.NameKey(l.Search)
	players := slices.DeleteFunc(slices.Concat(groups...), func(player room.Player) bool {
		key := domain.NameKey(player.Name)
		keys[player.Seat] = number.ReplaceAllStringFunc(key, padded)
		return !strings.Contains(key, wanted)
	})
	slices.SortStableFunc(players, func(a, b room.Player) int { return strings.Compare(keys[a.Seat], keys[b.Seat]) })
	return players
}

var number = regexp.MustCompile(`\d+`)

// padded puts 2 before 10.
func padded(digits string) string {
	return fmt.Sprintf("%020s", digits)
}
