package room_test

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/fograce"
	"bridge/domain/room/kinds"
	"bridge/domain/room/race"
)

var cast = []string{"host", "a", "b", "c", "d"}

// verbs are weighted so that rounds get played to their ends.
var verbs = slices.Concat(
	[]room.Verb{room.Leave, room.TakeOver, room.Lock, room.Remove, room.Readmit, room.Readmit, room.End, room.ToLobby, room.Quit, room.RestartClock},
	slices.Repeat([]room.Verb{room.Join, room.Start, room.Expire, room.Retry}, 6),
	slices.Repeat([]room.Verb{room.Move}, 30),
)

// anyEvent is mostly one that a page of the room could send.
func anyEvent(chance *rand.Rand, r room.Room, now room.Instant) room.Event {
	e := room.Event{
		Verb: verbs[chance.IntN(len(verbs))], At: now + room.Millis(chance.IntN(2000)) - 500, By: id(cast[chance.IntN(len(cast))]),
		On: chance.IntN(4) == 0, Name: fmt.Sprint("n", chance.IntN(8)), Seat: room.Seat(chance.IntN(6)),
		Round: room.Round{Kind: kinds.All[chance.IntN(3)], Length: 3}, Seed: room.Seed{byte(chance.Uint32()), byte(chance.Uint32())},
		Sides: []domain.Side{domain.Side(chance.IntN(2))},
	}
	switch e.Verb {
	case room.Expire:
		return r.Expiry(min(r.Deadline(), now+5*minute))
	case room.RestartClock:
		return r.ClockRestart(now)
	case room.Move, room.Retry, room.Quit:
		e.Ticket = r.PlayTicket(e.By)
	default:
		e.Ticket = r.HostTicket()
	}
	return e
}

// releasedDeal is a bridge that a23bb37 dealt, in the form in which a stored event brings it.
var releasedDeal = func() []byte {
	var early puzzle.EarlyPacked
	stored, _ := hex.DecodeString("010000cc62055a1bb100040522a90003530c0000044c5b62000000000000")
	_, _ = binary.Decode(stored, binary.BigEndian, &early)
	bridge, _ := early.Restore()
	deal, _ := binary.Append(nil, binary.BigEndian, bridge.Pack())
	return deal
}()

var laterVerbs = []room.Verb{
	room.HandOver, room.LeaveOut, room.OfferSeat, room.Show, room.GiveNames, room.ClosePicks, room.AddTime, room.Hint, room.RollCall,
}

// anyLaterEvent has what came with the second rules too.
func anyLaterEvent(chance *rand.Rand, r room.Room, now room.Instant) room.Event {
	e := anyEvent(chance, r, now)
	switch {
	case chance.IntN(8) == 0:
		e.Verb, e.Ticket, e.Seats = laterVerbs[chance.IntN(len(laterVerbs))], r.HostTicket(), []room.Seat{e.Seat}
		e.By, e.Board = id(cast[chance.IntN(len(cast))]), room.Board{Topic: room.Topic(chance.IntN(4))}
	case e.Verb == room.Join:
		e.Name, e.On = fmt.Sprint("n", chance.IntN(16)), e.Name > "n1"
	case e.Verb == room.Start:
		e.Round.Kind, e.Round.Setup, e.Deal = kinds.All[chance.IntN(4)], fograce.Setup{Grade: puzzle.Medium}, releasedDeal
		e.Round.Stakes = room.Stakes{Winners: chance.IntN(3), Paced: e.On}
	}
	if e.Verb == room.Hint {
		e.Ticket = r.PlayTicket(e.By)
	}
	if e.Verb == room.ClosePicks {
		e.Ticket = r.PlayTicket(room.Identity{})
	}
	return e
}

// anyCurrentEvent has the host's list too.
func anyCurrentEvent(chance *rand.Rand, r room.Room, now room.Instant) room.Event {
	e := anyLaterEvent(chance, r, now)
	if e.Claims = chance.IntN(2) == 0; chance.IntN(10) == 0 {
		verbs := []room.Verb{room.List, room.List, room.Unclaim, room.OfferSeat, room.OfferSeats, room.Prolong, room.LetIn, room.HostGone}
		e.Verb, e.Ticket, e.Round = verbs[chance.IntN(len(verbs))], r.HostTicket(), room.Round{}
		e.People = []room.Listing{{Name: fmt.Sprint("n", chance.IntN(16)), Chances: chance.IntN(3)}}
	}
	return e
}

// anyLog holds refused events too, and earlier ones that arrive again.
func anyLog(t *rapid.T) []room.Event {
	chance := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	log := []room.Event{{Verb: room.Open, At: opened, By: id("host"), On: rapid.Bool().Draw(t, "presents")}}
	anyEvent := anyEvent
	if rapid.Bool().Draw(t, "under the current rules") {
		log[0].Rules, anyEvent = room.CurrentRules, anyCurrentEvent
	}
	r, now := fold(room.Room{}, log), opened
	for range 400 - rapid.IntRange(0, 399).Draw(t, "events left out") {
		e := anyEvent(chance, r, now)
		if chance.IntN(6) == 0 {
			e = log[max(0, len(log)-1-chance.IntN(10))]
		}
		if upgrade, owed := r.Upgrading(now); owed && chance.IntN(50) == 0 {
			e = upgrade
		}
		if e.Verb == room.Leave && r.IsPresenter(e.By) && chance.IntN(10) > 0 {
			continue
		}
		log, now = append(log, e), max(now, e.At)
		r, _ = r.Apply(e)
	}
	return log
}

func fold(r room.Room, log []room.Event) room.Room {
	for _, e := range log {
		r, _ = r.Apply(e)
	}
	return r
}

// describe is all that can be asked of a room.
func describe(r room.Room) string {
	all := []any{r.Results(), r.SeenBy(room.Viewer{Screen: true})}
	for _, name := range cast {
		seen := r.SeenBy(room.Viewer{ID: id(name)})
		all = append(all, seen.Me, seen.Away, seen.Removed, seen.Standings(), seen.Play, r.Admits(id(name)))
	}
	var words strings.Builder
	spell(&words, reflect.ValueOf(all))
	return words.String()
}

// spell writes all that a value holds, through pointers and unexported fields too.
func spell(w *strings.Builder, value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !value.IsNil() && value.Type() != reflect.TypeFor[*room.Kind]() {
			spell(w, value.Elem())
		}
	case reflect.Struct:
		fmt.Fprint(w, value.Type(), "{")
		for i := range value.NumField() {
			spell(w, value.Field(i))
		}
	case reflect.Slice:
		for i := range value.Len() {
			spell(w, value.Index(i))
		}
	default:
		fmt.Fprint(w, value.Type(), " ", value, ", ")
	}
}

func TestAnyOrderOfEventsKeepsTheInvariants(t *testing.T) {
	reached := map[room.Phase]bool{}
	rapid.Check(t, func(t *rapid.T) {
		var r room.Room
		for i, e := range anyLog(t) {
			next, err := r.Apply(e)
			if broken := brokenInvariant(r, next, e); err == nil && broken != "" {
				t.Fatalf("event %d, %+v: %s in\n%s", i, e, broken, describe(next))
			}
			r, reached[next.Phase()] = next, true
		}
	})
	equal(t, "how many phases the logs reached", len(reached), int(room.Tally))
}

func brokenInvariant(before, r room.Room, e room.Event) string {
	seen := r.SeenBy(room.Viewer{Screen: true})
	players, hosts := r.Players(), 0
	seats, keys := map[room.Seat]bool{}, map[string]bool{}
	for _, player := range slices.Concat(players, seen.Listed) {
		seats[player.Seat], keys[domain.NameKey(player.Name)] = true, true
	}
	for _, name := range cast {
		if r.IsHost(id(name)) {
			hosts++
		}
	}
	state, _ := seen.Play.(contest.Seen)
	finished := before.Phase().InRound() && r.Phase() == room.Finished
	for broken, holds := range map[string]bool{
		"a seat or a name is shared":          len(seats) == len(players)+len(seen.Listed) && len(keys) == len(seats),
		"players have no host":                hosts == 1 || len(players) == 0 || slices.ContainsFunc(cast, func(name string) bool { return r.SeenBy(room.Viewer{ID: id(name)}).Me.MayTakeOver }),
		"a presenter was replaced":            !before.IsPresenter(id("host")) || r.IsPresenter(id("host")) || e.Verb == room.HandOver,
		"the phase changed in the same scene": r.Phase() == before.Phase() || r.Scene() > before.Scene(),
		"a round would not end by itself":     !r.Phase().InRound() || r.Deadline() <= r.ClockStarted()+longestPhase(r.Round(), state),
		"a column is open for no reason":      r.Phase() != room.Picking || state.Left > state.Places && (state.Waits || state.Picked < state.Left),
		"a finished round has not one result": !finished || len(r.Results()) == r.Round().Number,
		"the points do not follow the places": !finished || pointsFollowPlaces(r.Results()[r.Round().Number-1]),
		"the places were not filled":          !finished || placesAreFilled(seen, e),
		"a result changed":                    before.Checkpoint().Rules == room.FirstRules || fmt.Sprint(r.Results()[:len(before.Results())]) == fmt.Sprint(before.Results()),
		"what is seen is out of date":         seen.Phase == r.Phase() && seen.Scene == r.Scene() && names(seen.Players) == names(players),
	} {
		if !holds {
			return broken
		}
	}
	return ""
}

func pointsFollowPlaces(result room.Result) bool {
	placed := slices.DeleteFunc(slices.Clone(result.Scores), func(s room.Score) bool { return s.Place == 0 })
	for i, score := range placed {
		if score.Place != i+1 && (i == 0 || score.Place != placed[i-1].Place) || score.Points != len(placed)-score.Place+1 {
			return false
		}
	}
	return true
}

// placesAreFilled allows too few only if the host ended the round, no one picked, or contenders were removed.
func placesAreFilled(seen room.Seen, last room.Event) bool {
	result := seen.Result()
	state, _ := seen.Play.(contest.Seen)
	chosen := len(result.Chosen())
	switch {
	case result.Kind == race.Kind || result.Kind == fograce.Kind:
		return chosen == 0
	case result.Ending == room.EndedByHost || result.Ending == room.NobodyPicked:
		return chosen < result.Places() && (last.Verb == room.End || last.Verb == room.Expire || last.Verb == room.ClosePicks)
	}
	return chosen == result.Places() || chosen < result.Places() && len(result.Scores) < state.Counts[0] || state.Left < state.Places
}

func longestPhase(round room.Round, state contest.Seen) room.Millis {
	switch {
	case round.Kind == fograce.Kind:
		return fograce.Times[puzzle.Medium] + fograce.MaxExtraTime
	case state.Waits:
		return room.LongLifetime
	}
	return 90 * second
}

func TestAnEventChangesNoEarlierRoomAndItsRepeatNoLaterOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		log := anyLog(t)
		at := len(log) - 1 - rapid.IntRange(0, len(log)-1).Draw(t, "from the end")
		r := fold(room.Room{}, log[:at])
		for _, e := range log[at:min(at+10, len(log))] {
			was := describe(r)
			once, err := r.Apply(e)
			twice, _ := once.Apply(e)
			if describe(r) != was || err != nil && describe(once) != was || e.Verb != room.AddTime && describe(twice) != describe(once) {
				t.Fatalf("%+v (%v) on\n%s\nleft it\n%s\ngave\n%s\nand then\n%s", e, err, was, describe(r), describe(once), describe(twice))
			}
			r = once
		}
	})
}

func TestFoldingFromACheckpointEqualsFoldingFromTheStart(t *testing.T) {
	checkpoints := 0
	rapid.Check(t, func(t *rapid.T) {
		log := anyLog(t)
		r, whole := room.Room{}, describe(fold(room.Room{}, log))
		for i, e := range log {
			next, refusal := r.Apply(e)
			if refusal == nil && e.Verb == room.Start {
				checkpoints++
				restored, err := r.Checkpoint().Restore()
				if got := describe(fold(restored, log[i:])); err != nil || got != whole {
					t.Fatalf("from event %d: %v,\n%s\nwant\n%s", i, err, got, whole)
				}
			}
			r = next
		}
	})
	equal(t, fmt.Sprint(checkpoints, " checkpoints are enough"), checkpoints > 100, true)
}

func TestAnImpossibleCheckpointIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*room.Checkpoint){
		"a seat out of order":      func(c *room.Checkpoint) { c.Members[0].Seat = 2 },
		"one browser in two seats": func(c *room.Checkpoint) { c.Members[0].Identity = id("b") },
		"an unknown presence":      func(c *room.Checkpoint) { c.Members[0].Presence = 9 },
		"seated and gone":          func(c *room.Checkpoint) { c.Members[0].Presence = room.Gone },
		"an unknown seat":          func(c *room.Checkpoint) { c.Seated = append(c.Seated, 3) },
		"a stranger's score":       func(c *room.Checkpoint) { c.Results[0].Scores[0].Seat = 3 },
		"an unknown outcome":       func(c *room.Checkpoint) { c.Results[0].Scores[0].Outcome = 9 },
		"an unknown kind":          func(c *room.Checkpoint) { c.Results[0].Kind = nil },
	} {
		checkpoint := racing(t, "a b").end().Checkpoint()
		spoil(&checkpoint)
		_, err := checkpoint.Restore()
		equal(t, name, err, domain.ErrImpossible)
	}
}

func FuzzKindNamed(f *testing.F) {
	for _, typed := range []string{"race", "survival", "coffee", "fog", "Race", ""} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		kind, err := kinds.Named(typed)
		equal(t, typed+" is accepted", err == nil, slices.ContainsFunc(kinds.All, func(kind *room.Kind) bool { return kind.Name == typed }))
		equal(t, typed+" is written back", kind != nil && kind.Name == typed, err == nil)
	})
}
