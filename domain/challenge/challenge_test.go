package challenge_test

import (
	"errors"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/challenge"
	"bridge/domain/records"
)

// founded is the duel of a free game on UDD, crossed on the second attempt.
func founded(t *testing.T, id uint64, founder challenge.Signature) challenge.Duel {
	t.Helper()
	duel, crossed := challenge.Found(playMatch(t, matchOnUDD(id), "DRUDD"), founder)
	if !crossed {
		t.Fatalf("%+v did not cross", duel)
	}
	return duel
}

func TestScoresCompareByCrossingThenAttempts(t *testing.T) {
	first, second := challenge.Score{}, challenge.Score{Falls: domain.Falls{Slips: 1}}
	quit, lateQuit := challenge.Score{Falls: domain.Falls{Unlucky: 1}, GaveUp: true}, challenge.Score{Falls: domain.Falls{Unlucky: 3}, GaveUp: true}
	for pair, want := range map[[2]challenge.Score]int{
		{first, second}: -1, {second, {Falls: domain.Falls{Unlucky: 1}}}: 0, {second, quit}: -1, {quit, lateQuit}: 0,
	} {
		if got, back := pair[0].Compare(pair[1]), pair[1].Compare(pair[0]); got != want || back != -want {
			t.Errorf("%+v: got %d and %d the other way, want %d", pair, got, back, want)
		}
	}
}

func TestEqualPanelsAreNotOneBridge(t *testing.T) {
	if a, b := founded(t, 1, 7).Link, founded(t, 2, 7).Link; a.SharesBridge(b) || !a.SharesBridge(a) {
		t.Errorf("%+v and %+v: want each to share a bridge with itself alone", a, b)
	}
}

// An unsigned reply names the replier's match as its origin.
func TestAnUnsignedReplyMeetsTheGameThatItAnswers(t *testing.T) {
	mine := founded(t, 1, 0)
	theirs := playMatch(t, mine.Link.Origin.Start(), "UDD")
	reply := challenge.OriginOf(theirs)
	met := challenge.History{}.Including(mine).Open(challenge.Reply{Link: reply.Link()})
	if met.Game != mine.Game || met.OwnLink || met.Link.Score().Attempts() != 1 {
		t.Errorf("the founder got %+v", met)
	}
	if met = (challenge.History{}).Including(challenge.Duel{Link: mine.Link, Game: theirs.Game}).Open(challenge.Reply{Link: reply.Link()}); !met.OwnLink || met.Alone || met.Link.Score().Attempts() != 2 {
		t.Errorf("the replier got %+v", met)
	}
	answered := challenge.History{}.Including(challenge.Duel{Link: reply.Link(), Game: played(t, reply.Start().Game, "DQ")})
	if met = answered.Open(challenge.Reply{Link: mine.Link}); met.Game.Phase() != domain.GaveUp || met.Link.Score().Attempts() != 2 {
		t.Errorf("one who had answered the reply got %+v", met)
	}
}

func TestAnotherFriendsUnsignedReplyIsNotTakenForOnesOwn(t *testing.T) {
	start := founded(t, 1, 0).Link.Origin.Start()
	reply := challenge.OriginOf(playMatch(t, start, "UDD"))
	history := challenge.History{Records: records.History{}.Count(playMatch(t, start, "DRDRUDD"), 1)}
	if met := history.Open(challenge.Reply{Link: reply.Link()}); met.Role != challenge.Replaying || met.OwnLink {
		t.Errorf("got %+v, want a replay", met)
	}
}

func TestTheOldestNamesGiveWayAndNoGameDoes(t *testing.T) {
	var history challenge.History
	for id := range uint64(3) {
		duel := founded(t, id, 7)
		duel.Link.Sender.Name = strings.Repeat("a", domain.MaxNicknameBytes)
		history.Duels = history.Keep(duel)
	}
	if kept := history.Duels; len(kept) != 3 || kept[1].Link.Sender.Name == "" || kept[2].Link.Sender.Name != "" {
		t.Errorf("got %+v, want three with two names", kept)
	}
}

func TestAnImpossibleLinkIsRefused(t *testing.T) {
	for _, sender := range []challenge.Sender{
		{Position: 4}, {Position: 1}, {Position: 3, Falls: domain.Falls{Unlucky: 4}}, {Position: 3, Falls: domain.Falls{Slips: -1}},
		{Position: 3, Name: "\xff"}, {Position: 3, Name: strings.Repeat("a", domain.MaxNicknameBytes+1)},
	} {
		link := founded(t, 1, 7).Link
		link.Sender = sender
		if _, err := challenge.RestoreLink(link); !errors.Is(err, domain.ErrImpossible) {
			t.Errorf("%+v: got %v, want %v", sender, err, domain.ErrImpossible)
		}
	}
}

func TestTheOldestFinishedDuelGivesWayBeforeAnyUnfinished(t *testing.T) {
	duelOf := func(id uint64, keys string) challenge.Duel {
		link := founded(t, id, 7).Link
		return challenge.Duel{Link: link, Game: played(t, link.Origin.Start().Game, keys)}
	}
	var history challenge.History
	for id := range uint64(challenge.MaxDuels) {
		history.Duels = history.Keep(duelOf(id, map[bool]string{false: "U", true: "UDD"}[id == 5 || id == 9]))
	}
	for i, want := range []uint64{5, 9, 0} {
		next := duelOf(uint64(100+i), "U")
		if dropped, costly := history.Displaces(next); dropped.Link != duelOf(want, "").Link || costly != (want == 0) {
			t.Errorf("dropped %x (costly: %v), want duel %d", dropped.Link.Origin.Match, costly, want)
		}
		history.Duels = history.Keep(next)
	}
}

func TestALinkSignedOnAnotherOfThePlayersDevicesIsTheirOwn(t *testing.T) {
	link := founded(t, 1, 7).Link
	begun := challenge.Duel{Link: link, Game: played(t, link.Origin.Start().Game, "U")}
	for _, duels := range [][]challenge.Duel{nil, {begun}} {
		met := challenge.History{Signature: 8, Duels: duels, Records: records.History{Signatures: []uint32{7}}}.Open(challenge.Reply{Link: link})
		if !met.OwnLink || met.Role != challenge.Founding || met.Game.Attempts() != 2 {
			t.Errorf("got %+v, want the founder's own result", met)
		}
	}
}

func playMatch(t *testing.T, match domain.Match, keys string) domain.Match {
	t.Helper()
	return domain.Match{ID: match.ID, Game: played(t, match.Game, keys)}
}

// played presses keys such as "DRUDD".
func played(t *testing.T, game domain.BridgeGame, keys string) domain.BridgeGame {
	t.Helper()
	for _, key := range strings.Split(keys, "") {
		side, _ := domain.ParseSide(key)
		act := func(game domain.BridgeGame) (domain.BridgeGame, error) { return game.Move(side) }
		if command, err := domain.ParseCommand(key); err == nil {
			act = command
		}
		var err error
		if game, err = act(game); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func matchOnUDD(id uint64) domain.Match {
	bridge, _ := domain.RestoreBridge(3, 0b001)
	return domain.NewMatch(id, bridge)
}
