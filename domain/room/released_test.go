package room_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"testing"

	"bridge/domain/room"
)

// releasedDigest is what this test gives in release bf91276. Never compute it with a later commit.
const releasedDigest = "5dd7f58ed2697e2da2cc36fbc60a1c58b0fbb184f5c89b9a5d9115f4534da129"

func TestTheFirstRulesFoldAsTheirReleaseDid(t *testing.T) {
	t.Parallel()
	all := new(bytes.Buffer)
	for seed := range uint64(60) {
		chance := rand.New(rand.NewPCG(seed, 0))
		r, _ := room.Room{}.Apply(room.Event{Verb: room.Open, At: opened, By: id("host"), On: seed%4 == 0})
		now := opened
		for range 400 {
			e := anyEvent(chance, r, now)
			next, err := r.Apply(e)
			r, now = next, max(now, e.At)
			fmt.Fprint(all, err)
			writeReleased(all, r)
		}
	}
	equal(t, "the digest of 24,000 rooms", fmt.Sprintf("%x", sha256.Sum256(all.Bytes())), releasedDigest)
}

// writeReleased asks a room only what the release could be asked.
func writeReleased(w *bytes.Buffer, r room.Room) {
	contest, round := r.Contest(), r.Round()
	fmt.Fprintln(w, r.Phase(), r.Scene(), r.Deadline(), round.Number, round.Kind, round.Length, r.Locked(), r.HostTicket(), r.RaceBegan(), r.Field(),
		names(r.Players()), names(r.RemovedPlayers()), names(r.Contenders()), contest.Column, contest.Left, contest.Picked, contest.Counts, contest.ByLot)
	for _, column := range r.Columns() {
		fmt.Fprintln(w, column.Holding, names(column.Stood), names(column.Fell), names(column.Out))
	}
	for _, racer := range r.Racers() {
		fmt.Fprintln(w, racer.Name, racer.Phase, racer.At, racer.Farthest, racer.Attempts, racer.Place, racer.Time, racer.Gone)
	}
	for _, name := range cast {
		part := r.Part(id(name))
		fmt.Fprintln(w, r.IsHost(id(name)), r.MayTakeOver(id(name)), r.Admits(id(name)), r.PlayTicket(id(name)),
			part.Entered, part.Contending, part.Picked, part.Picked && part.Pick == 1, part.Stood, part.Fell)
	}
	if r.Phase() == room.Finished {
		writeReleasedResults(w, r)
	}
}

func writeReleasedResults(w *bytes.Buffer, r room.Room) {
	for _, result := range append(r.Results(), r.Result()) {
		for _, s := range result.Scores {
			fmt.Fprintln(w, result.Number, s.Seat, s.Name, s.Outcome, s.Place, s.Points, s.Attempts, s.Falls, s.Time)
		}
	}
	for _, s := range r.Overall() {
		fmt.Fprintln(w, s.Name, s.Rank, s.Gained, s.Total)
	}
	chosen, found := r.Chosen()
	fmt.Fprintln(w, chosen.Name, found, r.Luck(), scorers(r.Result().Podium()))
}
