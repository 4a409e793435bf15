package domain_test

import (
	"errors"
	"strings"
	"testing"

	"bridge/domain"
)

// founded is the duel of a free game on UDD, crossed on the second attempt.
func founded(t *testing.T, id uint64, founder domain.Signature) domain.Duel {
	t.Helper()
	duel, crossed := domain.Found(playMatch(t, domain.NewMatch(id, bridgeOf("UDD")), "DRUDD"), founder)
	if !crossed {
		t.Fatalf("%+v did not cross", duel)
	}
	return duel
}

func TestScoresCompareByCrossingThenAttempts(t *testing.T) {
	first, second := domain.Score{}, domain.Score{Falls: domain.Falls{Slips: 1}}
	quit, lateQuit := domain.Score{Falls: domain.Falls{Unlucky: 1}, GaveUp: true}, domain.Score{Falls: domain.Falls{Unlucky: 3}, GaveUp: true}
	for pair, want := range map[[2]domain.Score]int{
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
	theirs := playMatch(t, mine.Match().StartedFrom().Start(), "UDD")
	reply, _ := theirs.Challenge()
	met := domain.ChallengeHistory{}.Including(mine).Open(reply.Link())
	if met.Game != mine.Game || met.OwnLink || met.Link.Score().Attempts() != 1 {
		t.Errorf("the founder got %+v", met)
	}
	if met = (domain.ChallengeHistory{}).Including(theirs.Duel()).Open(reply.Link()); !met.OwnLink || met.Alone || met.Link.Score().Attempts() != 2 {
		t.Errorf("the replier got %+v", met)
	}
	answered := domain.ChallengeHistory{}.Including(playMatch(t, reply.Start(), "DQ").Duel())
	if met = answered.Open(mine.Link); met.Game.Phase() != domain.GaveUp || met.Link.Score().Attempts() != 2 {
		t.Errorf("one who had answered the reply got %+v", met)
	}
}

func TestAnotherFriendsUnsignedReplyIsNotTakenForOnesOwn(t *testing.T) {
	start := founded(t, 1, 0).Link.Origin.Start()
	reply, _ := playMatch(t, start, "UDD").Challenge()
	history := domain.ChallengeHistory{Ledger: domain.Ledger{}.Count(playMatch(t, start, "DRDRUDD"))}
	if met := history.Open(reply.Link()); met.Role != domain.Replaying || met.OwnLink {
		t.Errorf("got %+v, want a replay", met)
	}
}

func TestTheOldestNamesGiveWayAndNoGameDoes(t *testing.T) {
	var history domain.ChallengeHistory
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
	for _, sender := range []domain.Sender{
		{Position: 4}, {Position: 1}, {Position: 3, Falls: domain.Falls{Unlucky: 4}}, {Position: 3, Falls: domain.Falls{Slips: -1}},
		{Position: 3, Name: "\xff"}, {Position: 3, Name: strings.Repeat("a", domain.MaxNicknameBytes+1)},
	} {
		link := founded(t, 1, 7).Link
		link.Sender = sender
		if _, err := domain.RestoreLink(link); !errors.Is(err, domain.ErrImpossible) {
			t.Errorf("%+v: got %v, want %v", sender, err, domain.ErrImpossible)
		}
	}
}
