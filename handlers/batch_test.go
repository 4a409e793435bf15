package handlers_test

import (
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

func postMoves(player *playtest.Player, moves string) *playtest.Page {
	fields := player.Get("/").Fields("form")
	fields["move"] = strings.Split(moves, "")
	return player.Post("/", fields)
}

func TestSeveralMovesInOnePostEqualOnePostEach(t *testing.T) {
	t.Parallel()
	for sent, applied := range map[string]string{"UD": "UD", "UUDD": "UU", "UDDUUU": "UDDU", "UDDD": "UDDD"} {
		batched, single := newPlayer(t, "UDDU"), newPlayer(t, "UDDU")
		begin(batched, "4")
		got, want := postMoves(batched, sent).Expect(200), begin(single, "4").Press(applied)
		equal(t, got.Map(), want.Map())
		equal(t, got.Find(".board").AttrOr("aria-label", "got"), want.Find(".board").AttrOr("aria-label", "want"))
	}
}

func TestOneBadMoveRefusesThemAll(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	begin(player, "20")
	for _, moves := range []string{"UUu", "DX", "RU", strings.Repeat("U", 21)} {
		equal(t, postMoves(player, moves).Expect(422, "[ERROR] 이동할 칸은").Map(), "")
	}
	postMoves(player, strings.Repeat("U", 20)).Expect(200, success)
}
