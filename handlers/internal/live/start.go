package live

import (
	"cmp"
	"errors"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"bridge/domain"
	"bridge/domain/fog"
	"bridge/domain/room"
	"bridge/handlers/internal/site"
	"bridge/views"
)

const usualRaceLength = 10

// setting is one field of the start form, besides the kind.
type setting struct {
	name    string
	refusal error
	read    func(typed string, e *room.Event) error
	write   func(room.Round) string // What read would take to play such a round again.
}

var (
	lengthSetting  = setting{"length", domain.ErrLength, readLength, func(r room.Round) string { return strconv.Itoa(int(r.Length)) }}
	winnersSetting = setting{"winners", room.ErrWinners, readWinners, func(r room.Round) string { return cellIf(r.Winners > 1, r.Winners) }}
	stakeSetting   = setting{"stake", room.ErrStake, readStake, func(r room.Round) string { return r.Stake }}
	paceSetting    = setting{"pace", errPace, readPace, func(r room.Round) string { return map[bool]string{true: "host"}[r.Paced] }}
	gradeSetting   = setting{"grade", fog.ErrGrade, readGrade, func(r room.Round) string { return r.Grade.String() }}

	allSettings = []setting{lengthSetting, winnersSetting, stakeSetting, paceSetting, gradeSetting}
)

// settingsOf are those that a kind reads. It ignores the others, so that one form serves every kind.
var settingsOf = map[room.Kind][]setting{
	room.Race:     {lengthSetting},
	room.Survival: {winnersSetting, stakeSetting, paceSetting},
	room.Coffee:   {winnersSetting, stakeSetting, paceSetting},
	room.Fog:      {gradeSetting},
}

func readStart(in *site.InputView) (room.Event, error) {
	kind, err := room.ParseKind(in.Typed("start"))
	if settingsOf[kind] == nil {
		return room.Event{}, room.ErrKind
	}
	event := room.Event{Verb: room.Start, Kind: kind}
	for _, s := range settingsOf[kind] {
		err = cmp.Or(err, s.read(in.Typed(s.name), &event))
	}
	return event, err
}

func readLength(typed string, e *room.Event) (err error) {
	e.Length, err = domain.ParseLength(typed)
	return err
}

// readWinners stores one as none, which a room of any rules can play.
func readWinners(typed string, e *room.Event) error {
	winners, err := strconv.ParseUint(cmp.Or(strings.TrimSpace(norm.NFKC.String(typed)), "1"), 10, 15)
	if err != nil || winners == 0 {
		return room.ErrWinners
	}
	if winners > 1 {
		e.Options.Winners = int(winners)
	}
	return nil
}

func readStake(typed string, e *room.Event) (err error) {
	e.Options.Stake, err = room.ParseStake(typed)
	return err
}

func readPace(typed string, e *room.Event) error {
	if e.Options.Paced = typed == "host"; !e.Options.Paced && typed != "clock" && typed != "" {
		return errPace
	}
	return nil
}

func readGrade(typed string, e *room.Event) (err error) {
	e.Options.Grade, err = fog.ParseGrade(cmp.Or(typed, fog.Easy.String()))
	return err
}

// roundSetup keeps the choices that a refused form or a link sent.
func (r *roomVisit) roundSetup(latest room.Round) views.RoundSetup {
	switch {
	case r.In.Sent("start") && r.refusal != nil:
		return chosenSetup(r.In.Typed, r.refusal)
	case r.In.Query("start")+r.In.Query("length") != "":
		return chosenSetup(r.In.Query, nil)
	}
	return latestSetup(latest)
}

func chosenSetup(field func(string) string, refusal error) views.RoundSetup {
	kind, _ := room.ParseKind(field("start")) // A race, if it is none.
	setup, sent := views.RoundSetup{Kind: kind, BadLength: errors.Is(refusal, domain.ErrLength)}, url.Values{}
	for _, s := range allSettings {
		sent.Set(s.name, field(s.name))
		if errors.Is(refusal, s.refusal) {
			setup.Bad = s.name
		}
	}
	return filledWith(setup, sent)
}

// latestSetup offers the latest round again.
func latestSetup(latest room.Round) views.RoundSetup {
	sent := url.Values{}
	for _, s := range settingsOf[latest.Kind] {
		if value := s.write(latest); value != "" && latest.Number > 0 {
			sent.Set(s.name, value)
		}
	}
	return filledWith(views.RoundSetup{Kind: latest.Kind}, sent)
}

// filledWith leaves the length empty only where it has to be mended.
func filledWith(setup views.RoundSetup, sent url.Values) views.RoundSetup {
	if setup.Length = sent.Get("length"); setup.Length == "" && !setup.BadLength {
		setup.Length = strconv.Itoa(usualRaceLength)
	}
	setup.Sent = views.RoundOptions{Winners: sent.Get("winners"), Stake: sent.Get("stake"), Pace: sent.Get("pace"), Grade: sent.Get("grade")}
	return setup
}
