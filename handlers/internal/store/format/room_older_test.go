package format

import (
	"encoding/hex"
	"errors"
	"reflect"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/fograce"
)

// eventSamples are pinned, since a running room outlives an upgrade.
// The spaces part the version, tag, verb, time, browser, ticket, on, seat, kind, length and tail.
var eventSamples = []struct {
	stored string
	event  room.Event
}{
	{"00" + sampleSender + "00000000 00000000 01 0000 00 00", room.Event{Verb: room.Open, On: true}},
	{"01" + sampleSender + "00000000 00000000 00 0000 00 00 ecb2a0ec8898", room.Event{Verb: room.Join, Name: "철수"}},
	{"02" + sampleSender + "00000000 00000000 00 0000 00 00", room.Event{Verb: room.Leave}},
	{"03" + sampleSender + "00000000 00000000 00 0000 00 00", room.Event{Verb: room.TakeOver}},
	{"04" + sampleSender + "00000001 00000000 01 0000 00 00", room.Event{Verb: room.Lock, Ticket: ticket(1, 0), On: true}},
	{"05" + sampleSender + "00000001 00000000 00 012c 00 00", room.Event{Verb: room.Remove, Ticket: ticket(1, 0), Seat: 300}},
	{"06" + sampleSender + "00000001 00000000 00 03e8 00 00", room.Event{Verb: room.Readmit, Ticket: ticket(1, 0), Seat: 1000}},
	{
		"07" + sampleSender + "00000001 00000000 00 0000 02 14 aa" + strings.Repeat("00", 30) + "bb",
		room.Event{Verb: room.Start, Ticket: ticket(1, 0), Round: room.Round{Kind: contest.Coffee, Length: 20}, Seed: room.Seed{0: 0xaa, 31: 0xbb}},
	},
	{"08" + sampleSender + "00000002 00000000 00 0000 00 00", room.Event{Verb: room.End, Ticket: ticket(2, 0)}},
	{"09" + sampleSender + "00000003 00000000 00 0000 00 00", room.Event{Verb: room.ToLobby, Ticket: ticket(3, 0)}},
	{
		"0a" + sampleSender + "00000002 00010000 00 0000 00 00 010001",
		room.Event{Verb: room.Move, Ticket: ticket(2, 65536), Sides: []domain.Side{domain.Up, domain.Down, domain.Up}},
	},
	{"0b" + sampleSender + "00000002 00000001 00 0000 00 00", room.Event{Verb: room.Retry, Ticket: ticket(2, 1)}},
	{"0c" + sampleSender + "00000002 00000001 00 0000 00 00", room.Event{Verb: room.Quit, Ticket: ticket(2, 1)}},
	{"0d" + sampleSender + "00000002 00000005 00 0000 00 00", room.Event{Verb: room.Expire, Ticket: ticket(2, 5)}},
	{"0e" + sampleSender + "00000002 00000005 00 0000 00 00", room.Event{Verb: room.RestartClock, Ticket: ticket(2, 5)}},
}

const (
	sampleHead   = "01 0102030405060708 "
	sampleSender = " 000001a3185c5000 a1000000000000000000000000000000 "
	sampleTime   = 1_800_000_000_000
)

func ticket(stage domain.MatchID, turn int) domain.Ticket {
	return domain.Ticket{Match: stage, Turn: turn}
}

func fromHex(t testing.TB, spaced string) []byte {
	data, err := hex.DecodeString(strings.Join(strings.Fields(spaced), ""))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

const firstCheckpoint = `01 0000000000000063 00000003 00000007 000001a3185c5000 000001a3185c5001 a1000000000000000000000000000000 00 01 0001 0002 0001
	0001
	a1000000000000000000000000000000 01 06 ecb2a0ec8898
	b2000000000000000000000000000000 03 01 62
	00 05 0001  0001 0001 0002 03 00000004 00007d00 02 00000001`

const (
	secondHead = "02 0102030405060708 "
	noFields   = sampleSender + "00000000 00000000 00 0000 00 00 "
	noOptions  = " 0000 00 00 00 "
	samplePack = "010000cc62055a1bb100040522a90003530c0000044c5b62000000000000"
	// sampleDeal is the same bridge as a puzzle.Packed.
	sampleDeal = "01 01 0000cc62 00008910 0000001f 000001e0 00000e00 0000f000 00000000 0423 0024 0885 0068 00e9 0909 052c 010c 056f 05b0 05d0 0000 0000 0000 0000"
)

// secondSamples are pinned too. After the fields of version 1 come the rules, topic, step, winners, pace, grade, stake and tail.
func secondSamples(t testing.TB) map[string]room.Event {
	seed := strings.Repeat("00", 32)
	return map[string]room.Event{
		"00" + noFields + "01 00 00" + noOptions: {Verb: room.Open, Rules: room.SecondRules},
		"07" + sampleSender + "00000001 00000000 00 0000 01 00 00 00 00 0003 01 00 06 ecb998ed82a8" + seed: {
			Verb: room.Start, Ticket: ticket(1, 0), Round: room.Round{Kind: contest.Survival, Stakes: room.Stakes{Winners: 3, Paced: true, Stake: "치킨"}},
		},
		"07" + sampleSender + "00000001 00000000 00 0000 03 00 00 00 00 0000 00 01 00" + seed + samplePack: {
			Verb: room.Start, Ticket: ticket(1, 0), Round: room.Round{Kind: fograce.Kind, Setup: fograce.Setup{Grade: puzzle.Medium}}, Deal: fromHex(t, sampleDeal),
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

func olderSamples(t testing.TB) map[string]room.Event {
	all := map[string]room.Event{}
	for _, sample := range eventSamples {
		all[sampleHead+sample.stored] = sample.event
	}
	for stored, event := range secondSamples(t) {
		all[secondHead+stored] = event
	}
	return all
}

func TestEveryOlderEventIsReadAndStoredAgainInTodaysFormat(t *testing.T) {
	t.Parallel()
	for stored, event := range olderSamples(t) {
		event.At, event.By = sampleTime, room.Identity{0xa1}
		want := TaggedEvent{Event: event, Tag: 0x0102030405060708}
		for _, data := range [][]byte{fromHex(t, stored), RoomEvent.Encode(want)} {
			if got, err := RoomEvent.Decode(data); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%x was read as %+v, %v; want %+v", data, got, err, want)
			}
		}
	}
}

func TestAnOlderCheckpointIsPassedOver(t *testing.T) {
	t.Parallel()
	if _, err := RoomCheckpoint.Decode(fromHex(t, firstCheckpoint)); !errors.Is(err, ErrLayout) {
		t.Errorf("got %v, want %v", err, ErrLayout)
	}
}
