package format

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/domain/room"
	"bridge/domain/room/course"
	"bridge/domain/room/fograce"
	"bridge/domain/room/kinds"
	"bridge/domain/room/race"
)

var sampleHost = room.Identity{0xa1}

// storedEvent has a sample's head, with a ticket for the first lobby.
func storedEvent(t testing.TB, verb room.Verb, body string) []byte {
	return append(fromHex(t, fmt.Sprintf("03 0102030405060708 %02x %s 00000001 00000000", uint8(verb), sampleSender)), body...)
}

// The keys are stored, whatever Go calls the fields.
func TestAnEventKeepsItsBytes(t *testing.T) {
	t.Parallel()
	round := room.Round{Kind: fograce.Kind, Length: 3, Stakes: room.Stakes{Winners: 2, Stake: "치킨", Paced: true}, Setup: fograce.Setup{Grade: puzzle.Hard}}
	for body, e := range map[string]room.Event{
		"\x01\x00":                {Verb: room.Move, Sides: []domain.Side{domain.Up, domain.Down}},
		"":                        {Verb: room.Retry},
		`{"on":true,"name":"철수"}`: {Verb: room.Join, On: true, Name: "철수"},
		`{"seat":2,"seats":[1,300],"rules":2,"board":{"topic":3,"step":7}}`: {
			Verb: room.Show, Seat: 2, Seats: []room.Seat{1, 300}, Rules: room.ThirdRules, Board: room.Board{Topic: room.TopicReview, Step: 7},
		},
		`{"round":{"kind":"fog","length":3,"winners":2,"stake":"치킨","paced":true,"setup":{"grade":2}},"seed":[9` + strings.Repeat(",0", 31) + `],"deal":"AQ=="}`: {
			Verb: room.Start, Round: round, Seed: room.Seed{9}, Deal: []byte{1},
		},
	} {
		e.At, e.By, e.Ticket = sampleTime, sampleHost, ticket(1, 0)
		want, stored := TaggedEvent{Event: e, Tag: 0x0102030405060708}, storedEvent(t, e.Verb, body)
		if got, err := RoomEvent.Decode(stored); err != nil || !reflect.DeepEqual(got, want) || !bytes.Equal(RoomEvent.Encode(want), stored) {
			t.Errorf("%q was read as %+v, %v, and is stored as %q", stored, got, err, RoomEvent.Encode(want))
		}
	}
}

func TestAnEventThatThisVersionDoesNotKnowIsRefused(t *testing.T) {
	t.Parallel()
	for name, stored := range map[string][]byte{
		"a later version": append([]byte{4}, storedEvent(t, room.Leave, "{}")[1:]...), "a later verb": storedEvent(t, 200, "{}"),
		"a later field": storedEvent(t, room.Leave, `{"later":1}`), "later rules": storedEvent(t, room.Open, `{"rules":9}`),
		"a later topic": storedEvent(t, room.Show, `{"board":{"topic":99}}`), "a later kind": storedEvent(t, room.Start, `{"round":{"kind":"later"}}`),
		"a later option": storedEvent(t, room.Start, `{"round":{"kind":"fog","setup":{"later":1}}}`),
		"cut short":      storedEvent(t, room.Retry, "")[:20], "no name": storedEvent(t, room.Join, "{}"),
		"a long name": storedEvent(t, room.Join, `{"name":"`+strings.Repeat("a", domain.MaxNicknameBytes+1)+`"}`),
		"no move":     storedEvent(t, room.Move, ""), "a third side": storedEvent(t, room.Move, "\x02"), "21 moves": storedEvent(t, room.Move, strings.Repeat("\x00", 21)),
		"an unknown kind in version 1": fromHex(t, sampleHead+"07"+sampleSender+"00000001 00000000 00 0000 09 00"+strings.Repeat("00", 32)),
		"half a seed in version 1":     fromHex(t, sampleHead+"07"+noFields+strings.Repeat("00", 16)),
		"half a seat in version 2":     fromHex(t, secondHead+"17"+noFields+"00 00 00"+noOptions+"00"),
	} {
		if e, err := RoomEvent.Decode(stored); !errors.Is(err, ErrLayout) {
			t.Errorf("%s: got %+v, %v; want %v", name, e, err, ErrLayout)
		}
	}
}

// inEachPhase plays a round of each kind in turn, with one press from everyone in each phase.
func inEachPhase(r room.Room, host room.Identity) []room.Room {
	all, chance := []room.Room{r}, rand.New(rand.NewPCG(1, 2))
	for _, kind := range kinds.All {
		round := room.Round{Kind: kind, Length: 3, Setup: kind.Setup}
		r, _ = r.Apply(room.Event{Verb: room.Start, By: host, Ticket: r.HostTicket(), Round: round}.Dealt(chance.Uint64))
		for r.Phase().InRound() {
			for _, member := range r.Checkpoint().Members {
				side := []domain.Side{domain.Side(chance.IntN(2))}
				r, _ = r.Apply(room.Event{Verb: room.Move, By: member.Identity, Ticket: r.PlayTicket(member.Identity), Sides: side})
			}
			all = append(all, r)
			r, _ = r.Apply(r.Expiry(r.Deadline()))
		}
		all = append(all, r)
	}
	return all
}

func sampleRooms() []room.Room {
	r, _ := room.Room{}.Apply(room.Event{Verb: room.Open, By: sampleHost, On: true, Rules: room.CurrentRules, Seed: room.Seed{1}})
	for i, name := range []string{"철수", "b", "c"} {
		r, _ = r.Apply(room.Event{Verb: room.Join, By: room.Identity{1, byte(i)}, Name: name})
	}
	return inEachPhase(r, sampleHost)
}

func TestACheckpointComesBackWithWhatEachKindKept(t *testing.T) {
	t.Parallel()
	rooms := sampleRooms()
	want := PlacedCheckpoint{Checkpoint: rooms[len(rooms)-1].Checkpoint(), Covers: 99}
	whole := RoomCheckpoint.Encode(want)
	if got, err := RoomCheckpoint.Decode(whole); err != nil || !reflect.DeepEqual(got, want) || len(got.Results) != len(kinds.All) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
	for size := range len(whole) {
		if _, err := RoomCheckpoint.Decode(whole[:size]); err == nil {
			t.Errorf("%d bytes of %d were read", size, len(whole))
		}
	}
}

func TestTheCheckpointOfAFullRoomFitsInOneMessage(t *testing.T) {
	t.Parallel()
	c, chance := room.Checkpoint{}, rand.New(rand.NewPCG(1, 2))
	for range room.MaxRounds {
		result := room.Result{Round: room.Round{Kind: race.Kind}}
		for place, seat := range chance.Perm(room.MaxPlayers) {
			run := course.Run{Attempts: chance.IntN(12), Unlucky: chance.IntN(10), Time: room.Millis(chance.IntN(90_000))}
			player := room.Player{Seat: room.Seat(seat), Name: strings.Repeat(string('가'+rune(seat)), domain.MaxNicknameLength)}
			detail := race.Run{Run: run, Guesses: course.Guesses{Count: 10, Fell: chance.Uint32N(1024)}}
			result.Scores = append(result.Scores, room.Score{Player: player, Place: place, Points: room.MaxPlayers - place, Detail: detail})
		}
		c.Results = append(c.Results, result)
	}
	if size := len(RoomCheckpoint.Encode(PlacedCheckpoint{Checkpoint: c})); size > 1<<20 {
		t.Errorf("%d bytes", size)
	}
}

// showRoom does what the screens would do with a room, none of which may panic.
func showRoom(r room.Room) {
	seen := r.SeenBy(room.Viewer{ID: room.Identity{1}})
	_ = []any{r.SeenBy(room.Viewer{Screen: true}), seen.Standings(), race.Luckiest(seen.Result()), race.LuckOf(seen.Results).Expected()}
}

func FuzzRoomEvent(f *testing.F) {
	for stored := range olderSamples(f) {
		older, _ := RoomEvent.Decode(fromHex(f, stored))
		f.Add(fromHex(f, stored))
		f.Add(RoomEvent.Encode(older))
	}
	rooms := sampleRooms()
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
	rooms := sampleRooms()
	fuzz(f, RoomCheckpoint, PlacedCheckpoint{Checkpoint: rooms[len(rooms)-1].Checkpoint()}, func(c PlacedCheckpoint) {
		if lobby, err := c.Restore(); err == nil {
			for _, r := range inEachPhase(lobby, c.Host) {
				showRoom(r)
			}
		}
	})
}
