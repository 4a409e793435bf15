package live

import (
	"cmp"
	"errors"
	"net/url"

	"bridge/domain/room"
	"bridge/domain/room/kinds"
	"bridge/handlers/internal/site"
	"bridge/views/live/parts"
)

func readStart(in *site.InputView) (room.Event, error) {
	kind, err := kinds.Named(in.Typed("start"))
	if err != nil {
		return room.Event{}, err
	}
	round, err := kind.ReadRound(in.Typed)
	return room.Event{Verb: room.Start, Round: round}, err
}

// roundSetup keeps the choices that a refused form or a link sent.
func (r *roomVisit) roundSetup(latest room.Round) parts.RoundSetup {
	switch {
	case r.In.Sent("start") && r.refusal != nil:
		return chosenSetup(r.In.Typed, r.refusal)
	case r.In.Sent("prizes") && r.refusal != nil:
		return parts.RoundSetup{Kind: kinds.All[0], Sent: url.Values{"add": {r.In.Typed("add")}}}
	case r.In.Query("start")+r.In.Query("length") != "":
		return chosenSetup(r.In.Query, nil)
	}
	return latestSetup(latest)
}

// chosenSetup leaves a field that has a usual value empty only where it has to be mended.
func chosenSetup(field func(string) string, refusal error) parts.RoundSetup {
	kind, _ := kinds.Named(field("start"))
	setup := parts.RoundSetup{Kind: cmp.Or(kind, kinds.All[0]), Sent: url.Values{}}
	for _, option := range kinds.Options() {
		setup.Sent.Set(option.Name, cmp.Or(field(option.Name), option.Usual))
		if errors.Is(refusal, option.Refusal) {
			setup.Bad, setup.Sent[option.Name][0] = option.Name, field(option.Name)
		}
	}
	return setup
}

// latestSetup offers the latest round again.
func latestSetup(latest room.Round) parts.RoundSetup {
	return chosenSetup(latest.Fields().Get, nil)
}
