package fog

import (
	"slices"
	"strings"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/store"
	"bridge/handlers/internal/store/format"
	"bridge/views/paths"
	"bridge/views/widget"
)

type gameCookie = store.Cookie[puzzle.Match]

// extraGame holds any bridge but the one begun on its day, which therefore nothing else displaces.
var extraGame = store.Register("bridge_fog_extra", format.FogMatch)

// bridge is a puzzle's page, as one request finds it.
type bridge struct {
	*site.Visit
	id     puzzle.ID
	match  puzzle.Match      // Zero until it is begun.
	cookie gameCookie        // Where the match is kept.
	before domain.BridgeGame // The walk as it was until this request changed it.
}

func onBridge(find func(*site.Visit) (*bridge, error), act func(*bridge) error) site.Handler {
	return func(v *site.Visit) error {
		b, err := find(v)
		if err != nil {
			return site.Refuse(err, front(v))
		}
		return act(b)
	}
}

// daily finds today's bridge or the asked day's, unless the browser is in the middle of a short daily.
func daily(v *site.Visit) (*bridge, error) {
	asked, err := parseDay(v, v.In.Query(paths.Day))
	if short := player.ShortGame.Load(v.Jar); short.Exists() && (short.ID.Day() == asked || err != nil && short == player.DaysGame(v)) {
		return &bridge{Visit: v, id: short.ID, match: short, cookie: player.ShortGame}, nil
	}
	if err != nil {
		asked = v.Today()
	}
	return load(v, puzzle.ID(asked)), nil
}

// named finds the bridge that has an address of its own.
func named(v *site.Visit) (*bridge, error) {
	id, err := idOf(v, v.In.PathPart("bridge"))
	if err != nil {
		return nil, err
	}
	return load(v, id), nil
}

func idOf(v *site.Visit, name string) (puzzle.ID, error) {
	if paths.Fog+"/"+name == paths.FogLearn {
		return currentLesson(v), nil
	}
	if strings.Contains(name, "-") {
		day, err := parseDay(v, name)
		return puzzle.ID(day), err
	}
	return puzzle.ParseCode(name)
}

// currentLesson is the one in the browser, or else the first that the player has yet to cross.
func currentLesson(v *site.Visit) puzzle.ID {
	if id := extraGame.Load(v.Jar).ID; id.Lesson() > 0 {
		return id
	}
	return puzzle.FirstLesson + puzzle.ID(player.History.Load(v.Jar).Learned%puzzle.Lessons)
}

// load finds the browser's game on a bridge, or else a result that it has kept.
func load(v *site.Visit, id puzzle.ID) *bridge {
	for _, cookie := range [...]gameCookie{player.DayGame, extraGame} {
		if match := cookie.Load(v.Jar); match.ID == id {
			return &bridge{Visit: v, id: id, match: match, cookie: cookie}
		}
	}
	return &bridge{Visit: v, id: id, match: reopened(v, id)}
}

// reopened deals the bridge again, which is why a move never asks for it.
func reopened(v *site.Visit, id puzzle.ID) puzzle.Match {
	result, kept := slices.Concat(player.Results.Load(v.Jar), practiceCookie.Load(v.Jar).Results).Of(id)
	if !kept || v.In.SentPlay() {
		return puzzle.Match{}
	}
	if match, err := result.On(deal(id)); err == nil {
		return match
	}
	return puzzle.Match{}
}

func (b *bridge) path() string {
	return widget.MatchPath(puzzle.Match{ID: b.id, Adopted: b.match.Adopted})
}

// ticket tells a game from an earlier one on the same bridge by when it began.
func (b *bridge) ticket() domain.Ticket {
	return domain.Ticket{Match: domain.MatchID(b.id)<<32 | domain.MatchID(uint32(b.match.Began)), Turn: b.match.Game.Turn()}
}
