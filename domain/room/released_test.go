package room_test

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/fograce"
	"bridge/domain/room/race"
)

// released has what this test gives in release a23bb37, which folds the first rules as bf91276 does.
// Never compute a digest with a later commit.
var released = map[room.Rules]struct {
	anyEvent func(*rand.Rand, room.Room, room.Instant) room.Event
	digest   string
}{
	room.FirstRules:  {anyEvent, "0205c6f44e1b3ed08d4978aa1c171a3ff8c494cd0e0584b7dbdc4373616206cf"},
	room.SecondRules: {anyLaterEvent, "5df5134696629824ac952316e04166d074e50b77dcdfaebf0383048e0e8b3b00"},
}

func TestOlderRulesFoldAsTheirReleaseDid(t *testing.T) {
	t.Parallel()
	for rules, release := range released {
		all := sha256.New()
		for seed := range uint64(60) {
			chance := rand.New(rand.NewPCG(seed, 0))
			r, _ := room.Room{}.Apply(room.Event{Verb: room.Open, At: opened, By: id("host"), On: seed%4 == 0, Rules: rules})
			now := opened
			for range 400 {
				e := release.anyEvent(chance, r, now)
				next, err := applyReleased(r, e)
				r, now = next, max(now, e.At)
				writeState(all, r, err)
			}
			writeResults(all, r)
		}
		equal(t, fmt.Sprint("the digest of 24,000 rooms of rules ", rules), fmt.Sprintf("%x", all.Sum(nil)), release.digest)
	}
}

// applyReleased refuses a race with as many winners as players, as the release did. No form ever sent one.
func applyReleased(r room.Room, e room.Event) (room.Room, error) {
	if e.Verb == room.Start && e.Round.Winners >= r.Headcount() {
		return r, room.ErrWinners
	}
	return r.Apply(e)
}

func writeState(w io.Writer, r room.Room, refusal error) {
	_, _ = fmt.Fprintln(w, refusal == nil, r.Phase(), r.Scene(), r.Deadline(), r.Locked(), r.HostTicket(), names(r.Players()))
	for _, name := range cast {
		_, _ = fmt.Fprintln(w, r.IsHost(id(name)), r.Admits(id(name)) == nil, r.PlayTicket(id(name)))
	}
}

func writeResults(w io.Writer, r room.Room) {
	for _, result := range r.Results() {
		_, _ = fmt.Fprintln(w, result.Number, result.Kind.Name, result.Length, result.Ending)
		for _, s := range result.Scores {
			inFog, exit := fograce.RunOf(s), contest.ExitOf(s)
			run := cmp.Or(race.RunOf(s).Run, inFog.Run)
			_, _ = fmt.Fprintf(w, "%d %s %v %d %d %d {%d %d} %d {%d %d} %d %d %v\n", s.Seat, s.Name, s.Outcome, s.Place, s.Points,
				run.Attempts, run.Unlucky, run.Slips, run.Time, inFog.Fallen, inFog.Hinted, exit.Column, exit.Reason, exit.Side)
		}
	}
}

func underFirstRules(t *testing.T, players string) *session {
	s := &session{t: t, now: opened, host: "teacher"}
	return s.do(room.Event{Verb: room.Open, By: id("teacher"), On: true}).join(players)
}

func TestAnOlderRoomFinishesItsRoundAsItBeganAndIsThenUpgraded(t *testing.T) {
	t.Parallel()
	s := underFirstRules(t, "a b rude").remove("rude").start(contest.Survival).pick("a", "")
	upgrade, owed := s.Upgrading(s.now)
	equal(t, "owed in mid-round", owed, false)
	equal(t, "a missing pick is drawn", s.refuses(upgrade, domain.ErrNotNow).wait(contest.PickTime).part("b").Drawn, true)
	upgrade, owed = s.end().Upgrading(s.now)
	equal(t, "owed afterwards", owed, true)
	s.do(upgrade).refuses(upgrade, domain.ErrNotNow).refuses(room.Event{Verb: room.Join, By: id("c"), Name: "rude"}, room.ErrNameStruck)
	equal(t, "a missing pick is out", s.start(contest.Survival).pick("a", "").wait(contest.PickTime).part("b").Reason, contest.NoPick)
	(&session{t: t}).refuses(room.Event{Verb: room.Open, By: id("a"), Rules: room.CurrentRules + 1}, domain.ErrImpossible)
}
