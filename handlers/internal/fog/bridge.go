package fog

import (
	"strconv"
	"strings"

	"bridge/domain"
	"bridge/domain/fog"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/views"
	"bridge/views/paths"
)

// bridge is a fog bridge's page, as one request finds it.
type bridge struct {
	*site.Visit
	id     fog.ID
	path   string
	match  fog.Match         // Zero until it is begun.
	before domain.BridgeGame // The walk as it was until this request changed it.
}

func onBridge(act func(*bridge) error) site.Handler {
	return func(v *site.Visit) error {
		id, err := askedID(v)
		if err != nil {
			return site.Refuse(err, front(v))
		}
		return act(load(v, id))
	}
}

func askedID(v *site.Visit) (fog.ID, error) {
	name := v.In.PathPart("bridge")
	if paths.Fog+"/"+name == paths.FogLearn {
		return currentLesson(v), nil
	}
	if strings.Contains(name, "-") {
		day, err := parseDay(v, name)
		return fog.ID(day), err
	}
	return fog.ParseCode(name)
}

// currentLesson is the one in the browser, or else the first that the player has yet to cross.
func currentLesson(v *site.Visit) fog.ID {
	if id := extraGame.Load(v.Jar).ID; id.Lesson() > 0 {
		return id
	}
	return fog.FirstLesson + fog.ID(player.FogHistory.Load(v.Jar).Learned%fog.Lessons)
}

func load(v *site.Visit, id fog.ID) *bridge {
	isToday := id.Day() == v.Today()
	for _, cookie := range [...]cookies.Cookie[fog.Match]{cookieFor(isToday), cookieFor(!isToday)} {
		if match := cookie.Load(v.Jar); match.ID == id {
			return &bridge{Visit: v, id: id, path: views.FogPath(id), match: match}
		}
	}
	return &bridge{Visit: v, id: id, path: views.FogPath(id)}
}

func cookieFor(onItsDay bool) cookies.Cookie[fog.Match] {
	if onItsDay {
		return dayGame
	}
	return extraGame
}

func (b *bridge) begun() bool { return b.match.ID != 0 }

func (b *bridge) show() error {
	switch column := b.In.Query(paths.FogColumn); {
	case b.In.Query(site.CookieCheck) != "":
		return b.CheckCookies(b.path, b.screen())
	case column != "" && b.begun() && !b.match.InProgress():
		return b.review(column)
	}
	return b.Show(b.screen())
}

// review explains no column that a player who quit left in fog.
func (b *bridge) review(asked string) error {
	column, err := strconv.Atoi(asked)
	if err != nil || column < 1 || column > b.match.Game.Sight().Clear {
		return site.Refuse(errNoColumn, b.screen())
	}
	return b.Show(views.FogReview{Match: b.match, Column: column})
}

func (b *bridge) screen() views.Screen {
	if !b.begun() {
		return b.porch()
	}
	board := views.Game{OutputView: views.NewOutputView(b.match.Game.Walk()).Since(b.before), Ticket: b.ticket(), Path: b.path}
	board.Clued = true
	game := &views.FogGame{Board: board, ID: b.id, Sight: b.match.Game.Sight(), Seconds: b.match.Seconds(b.Now().Unix()), OnItsDay: b.match.OnItsDay}
	if !b.match.InProgress() {
		game.Ending = &views.FogEnding{Match: b.match, History: player.FogHistory.Load(b.Jar), Today: b.Today(), UntilNext: b.Tomorrow().Sub(b.Now()), Next: b.Tomorrow()}
	}
	return game
}

func (b *bridge) porch() views.FogPorch {
	onItsDay := b.id.Day() == b.Today()
	return views.FogPorch{
		ID: b.id, Ticket: b.beginTicket(onItsDay), Today: b.Today(),
		History: player.FogHistory.Load(b.Jar), Replaces: b.displaced(onItsDay).ID,
	}
}

// ticket tells a game from an earlier one on the same bridge by when it began.
func (b *bridge) ticket() domain.Ticket {
	return domain.Ticket{Match: matchID(b.id, b.match), Turn: b.match.Game.Turn()}
}

func matchID(id fog.ID, m fog.Match) domain.MatchID {
	return domain.MatchID(id)<<32 | domain.MatchID(uint32(m.Began))
}

// drawnOnItsDay is the turn of a begin form that has the hour of grace.
const drawnOnItsDay = 1

// beginTicket also names the game that beginning would replace, so that a form drawn without that warning is stale.
func (b *bridge) beginTicket(onItsDay bool) domain.Ticket {
	ticket := domain.Ticket{Match: matchID(b.id, b.displaced(onItsDay))}
	if onItsDay {
		ticket.Turn = drawnOnItsDay
	}
	return ticket
}

// displaced is the unfinished game that beginning would cost the player, if any. A lesson is no loss.
func (b *bridge) displaced(onItsDay bool) fog.Match {
	if match := cookieFor(onItsDay).Load(b.Jar); match.InProgress() && match.ID.Lesson() == 0 {
		return match
	}
	return fog.Match{}
}
