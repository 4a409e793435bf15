package format

import (
	"encoding/hex"
	"errors"
	"reflect"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/room"
)

// eventSamples are pinned: a running room outlives an upgrade, and copies of two versions share its log.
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
		room.Event{Verb: room.Start, Ticket: ticket(1, 0), Kind: room.Coffee, Length: 20, Seed: room.Seed{0: 0xaa, 31: 0xbb}},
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

func checkPinned[T any](t *testing.T, format Format[T], stored string, value T) {
	t.Helper()
	if got, err := format.Decode(fromHex(t, stored)); err != nil || !reflect.DeepEqual(got, value) {
		t.Errorf("%s was read as %+v, %v; want %+v", stored, got, err, value)
	}
	if got := format.Encode(value); !reflect.DeepEqual(got, fromHex(t, stored)) {
		t.Errorf("%+v was stored as %x; want %s", value, got, stored)
	}
}

func TestEveryKindOfEventKeepsItsBytes(t *testing.T) {
	for _, sample := range eventSamples {
		sample.event.At, sample.event.By = sampleTime, room.Identity{0xa1}
		checkPinned(t, RoomEvent, sampleHead+sample.stored, TaggedEvent{Event: sample.event, Tag: 0x0102030405060708})
	}
}

func TestAnEventWithTheWrongTailIsRefused(t *testing.T) {
	fields := sampleSender + "00000000 00000000 00 0000 00 00 "
	for name, stored := range map[string]string{
		"a later version": "02 0102030405060708 02" + fields, "cut short": sampleHead + "02" + sampleSender,
		"a tail on a leave": sampleHead + "02" + fields + "00", "no name": sampleHead + "01" + fields,
		"a name that is no text": sampleHead + "01" + fields + "ff", "a long name": sampleHead + "01" + fields + strings.Repeat("61", 97),
		"half a seed": sampleHead + "07" + fields + strings.Repeat("00", 16), "no move": sampleHead + "0a" + fields,
		"a third side": sampleHead + "0a" + fields + "02", "21 moves": sampleHead + "0a" + fields + strings.Repeat("00", 21),
	} {
		if e, err := RoomEvent.Decode(fromHex(t, stored)); !errors.Is(err, ErrLayout) {
			t.Errorf("%s: got %+v, %v; want %v", name, e, err, ErrLayout)
		}
	}
}

const storedCheckpoint = `01 0000000000000063 00000003 00000007 000001a3185c5000 000001a3185c5001 a1000000000000000000000000000000 00 01 0001 0002 0001
	0001
	a1000000000000000000000000000000 01 06 ecb2a0ec8898
	b2000000000000000000000000000000 03 01 62
	00 05 0001  0001 0001 0002 03 00000004 00007d00 02 00000001`

func sampleCheckpoint() PlacedCheckpoint {
	score := room.Score{
		Player: room.Player{Seat: 1}, Outcome: room.Crossed, Place: 1, Points: 2,
		Attempts: 4, Time: 32_000, Falls: domain.Falls{Unlucky: 2, Slips: 1},
	}
	return PlacedCheckpoint{Covers: 99, Checkpoint: room.Checkpoint{
		Stage: 3, Scene: 7, Opened: sampleTime, Now: sampleTime + 1, Host: room.Identity{0xa1}, Locked: true, Seated: []room.Seat{1},
		Members: []room.Member{
			{Player: room.Player{Seat: 1, Name: "철수"}, Identity: room.Identity{0xa1}, Presence: room.Seated},
			{Player: room.Player{Seat: 2, Name: "b"}, Identity: room.Identity{0xb2}, Presence: room.Removed},
		},
		Results: []room.Result{{Round: room.Round{Number: 1, Kind: room.Race, Length: 5}, Scores: []room.Score{score}}},
	}}
}

func TestACheckpointKeepsItsBytes(t *testing.T) {
	checkPinned(t, RoomCheckpoint, storedCheckpoint, sampleCheckpoint())
	whole := fromHex(t, storedCheckpoint)
	for size := range len(whole) + 2 {
		if _, err := RoomCheckpoint.Decode(append(whole, 0)[:size]); (err == nil) != (size == len(whole)) {
			t.Errorf("%d bytes of %d: %v", size, len(whole), err)
		}
	}
}

// showRoom does all that the screens would do with a room, none of which may panic.
func showRoom(r room.Room) {
	_ = []any{r.Deadline(), r.Players(), r.Racers(), r.Field(), r.Columns(), r.Results(), r.Result().Luckiest(), r.Overall(), r.Luck().Expected()}
}

// inEachPhase starts each kind of round, and lets its deadlines pass.
func inEachPhase(lobby room.Room, host room.Identity) []room.Room {
	all := []room.Room{lobby}
	lobby, _ = lobby.Apply(room.Event{Verb: room.Join, By: room.Identity{0xc3}, Name: "c"})
	for _, kind := range []room.Kind{room.Race, room.Coffee} {
		r, _ := lobby.Apply(room.Event{Verb: room.Start, By: host, Ticket: lobby.HostTicket(), Kind: kind, Length: 3})
		for range 3 {
			all = append(all, r)
			r, _ = r.Apply(r.Expiry(r.Deadline()))
		}
	}
	return all
}

func FuzzRoomEvent(f *testing.F) {
	for _, sample := range eventSamples {
		f.Add(fromHex(f, sampleHead+sample.stored))
	}
	lobby, _ := sampleCheckpoint().Restore()
	rooms := inEachPhase(lobby, room.Identity{0xa1})
	fuzz(f, RoomEvent, TaggedEvent{}, func(e TaggedEvent) {
		for _, r := range rooms {
			for _, e.Ticket = range []domain.Ticket{e.Ticket, r.HostTicket(), r.PlayTicket(e.By), r.Expiry(0).Ticket} {
				next, _ := r.Apply(e.Event)
				showRoom(next)
			}
		}
	})
}

func FuzzRoomCheckpoint(f *testing.F) {
	fuzz(f, RoomCheckpoint, sampleCheckpoint(), func(c PlacedCheckpoint) {
		if lobby, err := c.Restore(); err == nil {
			for _, r := range inEachPhase(lobby, c.Host) {
				showRoom(r)
			}
		}
	})
}
