package format

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/fog"
	"bridge/domain/room"
)

const (
	secondHead = "02 0102030405060708 "
	noFields   = sampleSender + "00000000 00000000 00 0000 00 00 "
	noOptions  = " 0000 00 00 00 "
	samplePack = "010000cc62055a1bb100040522a90003530c0000044c5b62000000000000"
)

func samplePuzzle(t testing.TB) fog.Puzzle {
	puzzle, err := read[fog.Packed](&reader{rest: fromHex(t, samplePack)}).Restore()
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

// secondSamples are pinned too. After the fields of version 1 come the rules, topic, step, winners, pace, grade, stake and tail.
func secondSamples(t testing.TB) map[string]room.Event {
	seed := strings.Repeat("00", 32)
	return map[string]room.Event{
		"00" + noFields + "01 00 00" + noOptions: {Verb: room.Open, Rules: room.SecondRules},
		"07" + sampleSender + "00000001 00000000 00 0000 01 00 00 00 00 0003 01 00 06 ecb998ed82a8" + seed: {
			Verb: room.Start, Ticket: ticket(1, 0), Kind: room.Survival, Options: room.Options{Winners: 3, Paced: true, Stake: "치킨"},
		},
		"07" + sampleSender + "00000001 00000000 00 0000 03 00 00 00 00 0000 00 01 00" + seed + samplePack: {
			Verb: room.Start, Ticket: ticket(1, 0), Kind: room.Fog, Options: room.Options{Grade: fog.Medium}, Puzzle: samplePuzzle(t),
		},
		"0f" + sampleSender + "00000000 00000000 00 0002 00 00 00 00 00" + noOptions: {Verb: room.HandOver, Seat: 2},
		"10" + noFields + "00 00 00" + noOptions:                                     {Verb: room.LeaveOut},
		"11" + sampleSender + "00000000 00000000 01 0002 00 00 00 00 00" + noOptions: {Verb: room.OfferSeat, Seat: 2, On: true},
		"12" + noFields + "00 03 07" + noOptions:                                     {Verb: room.Show, Board: room.Board{Topic: room.TopicReview, Step: 7}},
		"13" + noFields + "00 00 00" + noOptions:                                     {Verb: room.GiveNames},
		"14" + noFields + "00 00 00" + noOptions:                                     {Verb: room.ClosePicks},
		"15" + noFields + "00 00 00" + noOptions:                                     {Verb: room.AddTime},
		"16" + noFields + "00 00 00" + noOptions:                                     {Verb: room.Hint},
		"17" + noFields + "00 00 00" + noOptions + "0001 012c":                       {Verb: room.RollCall, Seats: []room.Seat{1, 300}},
	}
}

func TestEveryEventOfTheSecondRulesKeepsItsBytes(t *testing.T) {
	t.Parallel()
	for stored, event := range secondSamples(t) {
		event.At, event.By = sampleTime, room.Identity{0xa1}
		checkPinned(t, RoomEvent, secondHead+stored, TaggedEvent{Event: event, Tag: 0x0102030405060708})
	}
}

func TestAnEventOfALaterReleaseIsRefused(t *testing.T) {
	t.Parallel()
	seed := strings.Repeat("00", 32)
	for name, stored := range map[string]string{
		"a later version":           "03 0102030405060708 02" + noFields,
		"later rules":               secondHead + "00" + noFields + "02 00 00" + noOptions,
		"a later verb":              secondHead + "18" + noFields + "00 00 00" + noOptions,
		"a later topic":             secondHead + "12" + noFields + "00 04 00" + noOptions,
		"a later kind":              secondHead + "07" + sampleSender + "00000001 00000000 00 0000 04 00 00 00 00" + noOptions + seed,
		"a later grade":             secondHead + "07" + sampleSender + "00000001 00000000 00 0000 03 00 00 00 00 0000 00 03 00" + seed + samplePack,
		"a later verb in version 1": sampleHead + "0f" + noFields,
		"a later kind in version 1": sampleHead + "07" + sampleSender + "00000001 00000000 00 0000 09 00" + seed,
		"a fog race with no bridge": secondHead + "07" + sampleSender + "00000001 00000000 00 0000 03 00 00 00 00" + noOptions + seed,
		"a stop of nine columns":    secondHead + "07" + sampleSender + "00000001 00000000 00 0000 03 00 00 00 00 0000 00 01 00" + seed + samplePack[:10] + "09" + samplePack[12:],
		"half a seat":               secondHead + "17" + noFields + "00 00 00" + noOptions + "00",
	} {
		if e, err := RoomEvent.Decode(fromHex(t, stored)); !errors.Is(err, ErrLayout) {
			t.Errorf("%s: got %+v, %v; want %v", name, e, err, ErrLayout)
		}
	}
}

var storedSecondCheckpoint = "02" + storedCheckpoint[2:] + `
	01 01 0003
	0001 0000 00 00 01 61   0001 0002 01 00 06 ecb2a0ec8898   0002 0000 00 01 01 62
	0002 01 00 01   0000 00 01 00
	0002 01 02 01 78 02   0000 05 080011 04 02 01 03 01`

func secondCheckpoint() PlacedCheckpoint {
	c := sampleCheckpoint()
	first, now := room.Player{Seat: 1, Name: "a"}, room.Player{Seat: 1, Name: "철수", Namesake: 2}
	c.Rules, c.NamesGiven = room.SecondRules, true
	c.Aliases = []room.Alias{{Player: first}, {Player: now, Given: true}, {Player: c.Members[1].Player, Struck: true}}
	c.Members[0].Player, c.Members[0].Away, c.Members[0].Offered, c.Members[1].Silent = now, true, true, true
	result := &c.Results[0]
	result.Options, result.Ending = room.Options{Winners: 2, Paced: true, Grade: fog.Hard, Stake: "x"}, room.TimeUp
	score := &result.Scores[0]
	score.Player, score.Column, score.Reason, score.Side = first, 4, room.ByDraw, domain.Up
	score.Guesses, score.Stops = room.Guesses{Count: 5, Fell: 0x080011}, fog.Score{Fallen: 3, Hinted: 1}
	return c
}

func TestACheckpointOfTheSecondRulesKeepsItsBytes(t *testing.T) {
	t.Parallel()
	checkPinned(t, RoomCheckpoint, storedSecondCheckpoint, secondCheckpoint())
	whole := fromHex(t, storedSecondCheckpoint)
	for size := range len(whole) + 2 {
		if _, err := RoomCheckpoint.Decode(append(whole, 0)[:size]); (err == nil) != (size == len(whole)) {
			t.Errorf("%d bytes of %d: %v", size, len(whole), err)
		}
	}
}

func TestTheCheckpointOfAFullRoomFitsInOneMessage(t *testing.T) {
	t.Parallel()
	c := room.Checkpoint{Rules: room.SecondRules}
	var scores []room.Score
	for seat := range room.Seat(room.MaxPlayers) {
		player := room.Player{Seat: seat + 1, Name: strings.Repeat("감", domain.MaxNicknameLength)}
		c.Members, c.Aliases = append(c.Members, room.Member{Player: player}), append(c.Aliases, room.Alias{Player: player})
		c.Seated, scores = append(c.Seated, player.Seat), append(scores, room.Score{Player: player})
	}
	for i := range room.MaxRounds {
		c.Results = append(c.Results, room.Result{Round: room.Round{Number: i + 1}, Scores: scores})
	}
	data := RoomCheckpoint.Encode(PlacedCheckpoint{Checkpoint: c})
	if back, err := RoomCheckpoint.Decode(data); len(data) > 1<<20 || err != nil || !reflect.DeepEqual(back.Checkpoint, c) {
		t.Errorf("%d bytes, read back with %v", len(data), err)
	}
}

func FuzzSecondRoomEvent(f *testing.F) {
	for stored := range secondSamples(f) {
		f.Add(fromHex(f, secondHead+stored))
	}
	c := secondCheckpoint()
	c.NamesGiven, c.Locked = false, false
	lobby, _ := c.Restore()
	rooms := inEachPhase(lobby, room.Identity{0xa1})
	fuzz(f, RoomEvent, TaggedEvent{}, func(e TaggedEvent) {
		for _, r := range rooms {
			for _, e.Ticket = range []domain.Ticket{e.Ticket, r.HostTicket(), r.PlayTicket(e.By)} {
				next, _ := r.Apply(e.Event)
				showRoom(next)
			}
		}
	})
}
