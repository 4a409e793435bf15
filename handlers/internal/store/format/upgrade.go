package format

import (
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"bridge/domain"
	"bridge/domain/challenge"
	"bridge/domain/party"
	"bridge/domain/puzzle"
	"bridge/domain/records"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/fograce"
	"bridge/domain/room/race"
)

// This file reads what earlier releases stored, into today's values. Nothing here is ever written.

// Rooms: events had versions 1 and 2. Their checkpoints need no reader, since the log gives the same room.

// roomEventV1 follows the head of an event of versions 1 and 2. After it come a roomEventV2 and its stake
// in version 2, and last a name, a seed and a deal, sides or seats.
type roomEventV1 struct {
	On           bool
	Seat         uint16
	Kind, Length uint8
}

type roomEventV2 struct {
	Rules     room.Rules
	Topic     room.Topic
	Step      uint8
	Winners   uint16
	Paced     bool
	Grade     puzzle.Grade
	StakeSize uint8
}

var numberedKinds = map[uint8]*room.Kind{0: race.Kind, 1: contest.Survival, 2: contest.Coffee, 3: fograce.Kind}

func readOlderEvent(head eventHead, in *reader) (room.Event, error) {
	first, second := read[roomEventV1](in), roomEventV2{}
	if head.Version == 2 {
		second = read[roomEventV2](in)
	}
	e := second.event(first, string(in.take(int(second.StakeSize))))
	if head.Version < 1 || head.Version > 2 || e.Round.Kind == nil {
		return e, ErrLayout
	}
	return withOlderTail(e, head.Verb, in), nil
}

func (v roomEventV2) event(first roomEventV1, stake string) room.Event {
	stakes := room.Stakes{Winners: int(v.Winners), Paced: v.Paced, Stake: stake}
	round := room.Round{Kind: numberedKinds[first.Kind], Length: domain.Length(first.Length), Stakes: stakes}
	if round.Kind == fograce.Kind {
		round.Setup = fograce.Setup{Grade: v.Grade}
	}
	return room.Event{On: first.On, Seat: room.Seat(first.Seat), Rules: v.Rules, Board: room.Board{Topic: v.Topic, Step: int(v.Step)}, Round: round}
}

func withOlderTail(e room.Event, verb room.Verb, in *reader) room.Event {
	if verb != room.Start {
		e.Round = room.Round{}
	}
	if tail := olderTails[verb]; tail != nil {
		tail(&e, in)
	}
	return e
}

// olderTails read what a verb stored last.
var olderTails = map[room.Verb]func(*room.Event, *reader){
	room.Join: func(e *room.Event, in *reader) { e.Name = string(in.rest) },
	room.Move: func(e *room.Event, in *reader) { e.Sides = recast[domain.Side](in.rest) },
	room.Start: func(e *room.Event, in *reader) {
		e.Seed = read[room.Seed](in)
		if len(in.rest) > 0 {
			e.Deal = appendFields(nil, new(readEarlyPuzzle(in).Pack()))
		}
	},
	room.RollCall: func(e *room.Event, in *reader) {
		for len(in.rest) > 0 && !in.failed {
			e.Seats = append(e.Seats, room.Seat(read[uint16](in)))
		}
	},
}

// Parties: version 1 had a fixed width, then the names, one a line. The list's order was in bridge_seating.

type partyV1 struct {
	Match matchV1
	Seats [16]struct {
		Steps        uint8
		Falls, Slips uint32
	}
}

type seatingV1 struct {
	Match    uint64
	Typed    [16]uint8
	RowWidth uint8
	Shuffled bool
}

func upgradeParty(old Cookies) (party.Party, bool) {
	fields, rest, layoutErr := unpack[partyV1](old("bridge_party"))
	if layoutErr != nil {
		return party.Party{}, false
	}
	p, err := fields.seated(strings.SplitN(string(rest), "\n", len(fields.Seats)), fieldsOf[seatingV1](old("bridge_seating")))
	return p, errors.Join(err, p.Check()) == nil
}

func (f partyV1) seated(names []string, seating seatingV1) (p party.Party, err error) {
	if seating.Match != f.Match.ID {
		seating = seatingV1{}
	}
	for i, seat := range f.Seats[:len(names)] {
		p.Players = append(p.Players, party.Player{Name: names[i], Typed: int(seating.Typed[i]), Steps: int(seat.Steps), Falls: int(seat.Falls), Slips: int(seat.Slips)})
	}
	p.RowWidth, p.Shuffled = int(seating.RowWidth), seating.Shuffled
	p.Match, err = f.Match.restore()
	return p, err
}

// fieldsOf reads a version 1 layout, and is zero where there is none.
func fieldsOf[L any](data []byte) L {
	fields, _, _ := unpack[L](data)
	return fields
}

// Challenges: the first links were unsigned, and the latest game on one was in bridge_challenge.

// upgradeLink reads version 1, which did not say whom a reply answers.
func upgradeLink(data []byte) (challenge.Reply, error) {
	link, err := Link.Decode(data)
	return challenge.Reply{Link: link}, err
}

// UnsignedLink is the content of an unsigned link.
var UnsignedLink = Format[challenge.Link]{Decode: decodeAs[challenge.Link, unsignedV1]}

type rivalV1 struct {
	Match uint64
	Falls fallsV1
}

type unsignedV1 struct {
	Bridge bridgeV1
	Rival  rivalV1
}

func (u unsignedV1) restore() (challenge.Link, error) {
	bridge, bridgeErr := u.Bridge.restore()
	link, err := challenge.RestoreLink(challenge.Origin{Bridge: bridge, Match: domain.MatchID(u.Rival.Match), Falls: u.Rival.Falls.falls()}.Link())
	return link, errors.Join(bridgeErr, err)
}

type unsignedGameV1 struct {
	Match matchV1
	Rival rivalV1
}

func (u unsignedGameV1) restore() ([]challenge.Duel, error) {
	game, gameErr := u.Match.Game.restore()
	link, err := unsignedV1{Bridge: u.Match.Game.Bridge, Rival: u.Rival}.restore()
	return []challenge.Duel{{Link: link, Game: game}}, errors.Join(gameErr, err)
}

func upgradeDuels(old Cookies) ([]challenge.Duel, bool) {
	duels, err := decodeAs[[]challenge.Duel, unsignedGameV1](old("bridge_challenge"))
	return duels, err == nil
}

// Fog games: version 1 had an early bridge, and help that was about the next column. Its clock never
// stopped, and it kept the time at which each stop was cleared.

type fogMatchV1 struct {
	ID     puzzle.ID
	Puzzle puzzle.EarlyPacked
	fogWalk
	First, OnItsDay bool
	Began           uint32
	Splits          [5]uint16
}

func upgradeFogMatch(data []byte) (puzzle.Match, error) {
	return decodeAs[puzzle.Match, fogMatchV1](data)
}

func (f fogMatchV1) restore() (puzzle.Match, error) {
	early, earlyErr := f.Puzzle.Restore()
	game, err := fogGameFields{Puzzle: early.Pack(), fogWalk: f.fogWalk, Asked: (f.Position + 1) * bit(f.Help > 0), Presses: uint16(f.Help)}.restore()
	seconds := slices.Max(f.Splits[:])
	clock := puzzle.Clock{Seconds: int(seconds), Since: int64(f.Began) + int64(seconds), Paused: game.Walk().Phase().Finished()}
	return puzzle.Match{ID: f.ID, Game: game, Clock: clock, Began: int64(f.Began), First: f.First, Dealt: f.First, OnItsDay: f.OnItsDay}, errors.Join(earlyErr, err)
}

func readEarlyPuzzle(in *reader) puzzle.Puzzle {
	early, err := read[puzzle.EarlyPacked](in).Restore()
	in.failed = in.failed || err != nil
	return early
}

// upgradeShortDaily gives signs to the bridge of a Match whose ID was its day.
func upgradeShortDaily(old Cookies) (puzzle.Match, bool) {
	short, err := Match.Decode(old("bridge_daily"))
	if err != nil {
		return puzzle.Match{}, false
	}
	return puzzle.Match{ID: puzzle.ID(short.ID), Game: puzzle.Adopt(domain.Day(short.ID), short.Game), Clock: puzzle.Clock{Paused: !short.InProgress()}, OnItsDay: true, Adopted: true}, true
}

// Records: version 1 was a ledger, with three more cookies beside it. The ledger and the feats had two
// spares each. A record code was the ledger's records, and then as many of the other three as there were.

var historySiblings = []string{"bridge_records_2", "bridge_records_3", "bridge_feats", "bridge_feats_2", "bridge_feats_3", "bridge_run", "bridge_fogs"}

type recordsV1 struct {
	Games, Crossings, Unlucky, Slips uint32
	Best                             [18]uint32
	Spread                           [12]uint32
	LastDay, Run, Longest            uint32
}

type ledgerV1 struct {
	Records recordsV1
	Counted [32]uint64 // Newest first.
}

type featsV1 struct {
	PerfectMemory uint32
	DailySpread   [6]uint32
	Latest        [7]dailyV1
}

type dailyV1 struct {
	Day     uint32 // 0 in an empty place.
	Crossed bool
	Falls   fallsV1
}

func (f featsV1) latest() []dailyV1 {
	return slices.DeleteFunc(f.Latest[:], func(r dailyV1) bool { return r.Day == 0 })
}

// short counts the short dailies that were crossed.
func (f featsV1) short() records.Puzzles {
	crossed := 0
	for _, count := range f.DailySpread {
		crossed += int(count)
	}
	return records.Puzzles{Begun: crossed, Crossed: crossed, Solved: int(f.DailySpread[0])}
}

// supplementV1 says where its ledger stood, which a release that knew no feats may have changed since.
type supplementV1 struct {
	Feats  featsV1
	Games  uint32
	Newest uint64
}

type runV1 struct {
	LastDay, Days uint32
}

type fogsV1 struct {
	LastDay, Run, Longest uint16
	Best                  [3]uint16
	Learned               uint8
	Pages                 [13]struct {
		Number   uint8
		Outcomes uint64 // Two bits for each of 32 days.
	}
	Practised [12]uint16
}

// historyV1 is what one device, or one code, held.
type historyV1 struct {
	ledgerV1
	feats featsV1
	run   runV1
	fogs  fogsV1
}

func upgradeHistory(old Cookies) (h records.History, found bool) {
	parts := []historyV1{{run: fieldsOf[runV1](old("bridge_run")), fogs: fieldsOf[fogsV1](old("bridge_fogs"))}, {}, {}}
	for i, spare := range []string{"", "_2", "_3"} {
		parts[i].ledgerV1 = fieldsOf[ledgerV1](old("bridge_records" + spare))
		if parts[i] != (historyV1{}) {
			h, found = h.Merge(parts[i].withFeats(old).history()), true
		}
	}
	return h, found
}

// withFeats takes those to whose ledger games have only been added since.
func (h historyV1) withFeats(old Cookies) historyV1 {
	for _, spare := range []string{"", "_2", "_3"} {
		s := fieldsOf[supplementV1](old("bridge_feats" + spare))
		added, place := int(h.Records.Games)-int(s.Games), slices.Index(h.Counted[:], s.Newest)
		if s.Games > 0 && added >= 0 && (place == added || place < 0 && added >= len(h.Counted)) {
			h.feats = s.Feats
			break
		}
	}
	return h
}

// The sizes of a code's parts, each with its version byte.
const recordsSize, featsSize, runSize, fogsSize = 149, 99, 9, 155

var codeSizesV1 = []int{recordsSize, recordsSize + featsSize, recordsSize + featsSize + runSize, recordsSize + featsSize + fogsSize, recordsSize + featsSize + runSize + fogsSize}

// oldCodeSizes knows version 1 by the high bytes of its count of games.
func oldCodeSizes(head [codeHead]byte) []int {
	if head != [codeHead]byte{version1} {
		return nil
	}
	return codeSizesV1
}

func upgradeCode(data []byte) (Carried, error) {
	if !slices.Contains(codeSizesV1, len(data)) || data[0] != version1 {
		return Carried{}, ErrLayout
	}
	h, tail := historyV1{feats: fieldsOf[featsV1](data[recordsSize:])}, data[min(len(data), recordsSize+featsSize):]
	runEnd := len(tail) % fogsSize
	h.Records, h.run, h.fogs = fieldsOf[recordsV1](data), fieldsOf[runV1](tail[:runEnd]), fieldsOf[fogsV1](tail[runEnd:])
	return Carried{History: h.history()}, nil
}

func (h historyV1) history() records.History {
	next := records.History{Learned: int(h.fogs.Learned), Matches: recentOf(h.matches()), Practised: recentOf(h.practised()), Short: h.feats.short()}
	convert(next.Best[:], h.Records.Best[:])
	convert(next.EarlyTimes[:], h.fogs.Best[:])
	next.Calendar = h.calendar()
	if h.Records.Games > 0 || len(next.Practised) > 0 {
		next.Shares = records.Shares{{Device: h.device(), Tally: h.tally(), Witnesses: h.witnesses()}}
	}
	return records.History{}.Merge(next)
}

func convert[From uint16 | uint32](to []int, from []From) {
	for i, number := range from {
		to[i] = int(number)
	}
}

func (h historyV1) tally() records.Tally {
	r := h.Records
	tally := records.Tally{Games: int(r.Games), Crossings: int(r.Crossings), Falls: domain.Falls{Unlucky: int(r.Unlucky), Slips: int(r.Slips)}}
	tally.PerfectMemory, tally.Practice.Begun = int(h.feats.PerfectMemory), len(h.practised())
	convert(tally.Spread[:], r.Spread[:])
	return tally
}

// device is named after the figures, so a browser's cookies and the code that they gave are one share.
func (h historyV1) device() records.Device {
	name := fnv.New32a()
	_, _ = fmt.Fprint(name, h.Records)
	if h.Records.Games == 0 {
		_, _ = fmt.Fprint(name, h.fogs.Practised)
	}
	return records.Device(name.Sum32())
}

// witnesses are the daily results, which a code carried too, and three of the other games. The oldest and the
// lowest keys are the likeliest to be picked again by a copy that has played on.
func (h historyV1) witnesses() (keys []records.Key) {
	for _, result := range h.feats.latest() {
		keys = append(keys, records.KeyOf(domain.MatchID(result.Day)<<10|domain.MatchID(result.Falls.Unlucky)<<6|domain.MatchID(result.Falls.Slips)<<1|domain.MatchID(bit(result.Crossed))))
	}
	isDay := func(key records.Key) bool { return slices.Contains(h.Counted[:], uint64(key)) }
	if others := slices.Concat(h.practised(), slices.DeleteFunc(h.matches(), isDay)); len(others) > 0 {
		keys = slices.Concat(keys, others[len(others)-1:], slices.Sorted(slices.Values(others))[:min(len(others), 2)])
	}
	return keys
}

func (h historyV1) matches() (keys []records.Key) {
	for _, id := range h.Counted {
		keys = append(keys, records.KeyOf(domain.MatchID(id)))
	}
	return slices.DeleteFunc(keys, isZero)
}

func (h historyV1) practised() (keys []records.Key) {
	for _, id := range h.fogs.Practised {
		keys = append(keys, records.Key(id))
	}
	return slices.DeleteFunc(keys, isZero)
}

func isZero(key records.Key) bool { return key == 0 }

func recentOf(newestFirst []records.Key) (recent records.Recent) {
	for i, key := range newestFirst {
		recent = append(recent, records.Seen{Key: key, Order: len(newestFirst) - i})
	}
	return recent
}

// calendar has the days of both dailies.
func (h historyV1) calendar() records.Calendar {
	c := records.Calendar{Past: records.Span{Longest: max(int(h.Records.Longest), int(h.fogs.Longest))}}
	for _, run := range []runV1{{h.Records.LastDay, h.Records.Run}, h.run, {uint32(h.fogs.LastDay), uint32(h.fogs.Run)}} {
		run.mark(&c)
	}
	for _, result := range h.feats.latest() {
		c.Note(domain.Day(result.Day), records.Mark{Kept: result.Crossed})
	}
	h.fogs.mark(&c)
	return c
}

func (r runV1) mark(c *records.Calendar) {
	for back := range min(r.Days, r.LastDay, records.Reach) {
		c.Note(domain.Day(r.LastDay-back), records.Mark{Kept: true})
	}
}

// mark counts a crossed day for the streak, unless the streak that was stored shows that it was made up later.
func (f fogsV1) mark(c *records.Calendar) {
	outcomes, run, last := f.outcomes(), uint16(0), domain.Day(f.LastDay)
	for _, day := range slices.Backward(slices.Sorted(maps.Keys(outcomes))) {
		run *= uint16(bit(outcomes[day+1] >= puzzle.Crossed))
		kept := outcomes[day] >= puzzle.Crossed && day <= last && day != last-domain.Day(f.Run) && run < f.Longest
		run = (run + 1) * uint16(bit(kept))
		c.Note(day, records.Mark{Outcome: outcomes[day], Kept: kept})
	}
}

// outcomes undoes the pages' numbering, which kept only the low byte of a day's page.
func (f fogsV1) outcomes() map[domain.Day]puzzle.Outcome {
	const daysAPage, firstPage = 32, 639
	outcomes := map[domain.Day]puzzle.Outcome{}
	for _, page := range f.Pages {
		first := (firstPage + domain.Day(page.Number-firstPage%256)) * daysAPage
		for day, rest := first, page.Outcomes; rest != 0; day, rest = day+1, rest>>2 {
			outcomes[day] = puzzle.Outcome(rest & 3)
		}
	}
	return outcomes
}
