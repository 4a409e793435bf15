package fog

import (
	"strconv"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/views/board"
	view "bridge/views/fog"
	"bridge/views/page"
	"bridge/views/paths"
)

func (b *bridge) show() error {
	switch column := b.In.Query(paths.FogColumn); {
	case b.In.Query(site.CookieCheck) != "":
		return b.CheckCookies(b.path(), b.screen())
	case b.In.Query(paths.From) != "":
		return b.meetFriend()
	case column != "" && b.match.Exists() && !b.match.InProgress():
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
	return b.Show(view.Review{ID: b.id, Path: b.path(), Puzzle: b.match.Game.Puzzle(), Marks: b.match.Game.Marks(), Clear: b.match.Game.Sight().Clear, Column: column})
}

func (b *bridge) screen() page.Screen {
	switch {
	case !b.match.Exists():
		return b.porch()
	case b.match.InProgress() && b.match.Clock.Paused:
		return view.Paused{ID: b.id, Path: b.path(), Ticket: b.ticket(), Seconds: b.match.Clock.Seconds, Friends: b.friends()}
	}
	return b.game()
}

func (b *bridge) game() *view.Game {
	walked := board.NewOutputView(b.match.Game.Walk()).Since(b.before)
	walked.Clued = true
	game := &view.Game{Board: board.Game{OutputView: walked, Ticket: b.ticket(), Path: b.path()}, ID: b.id, Sight: b.match.Game.Sight()}
	game.Counted, game.Seconds = b.match.Clock.Seconds, b.match.Clock.At(b.Now().Unix())
	game.AtStake, game.ToBeat = b.atStake(), b.toBeat()
	if !b.match.InProgress() {
		game.Ending = b.ending()
	}
	return game
}

// atStake is the streak that a quit would end. Only a fall offers one, so no other move reads the records.
func (b *bridge) atStake() int {
	if b.match.Game.Walk().Phase() != domain.Fell {
		return 0
	}
	return streakOn(b.Visit, b.match)
}

// streakOn is the streak that hangs on a match, or 0.
func streakOn(v *site.Visit, match puzzle.Match) int {
	calendar := player.History.Load(v.Jar).Calendar
	if !match.OnItsDay || match.Adopted || match.ID.Day() < v.Today()-1 || calendar.On(match.ID.Day()).Kept || calendar.On(v.Today()).Kept {
		return 0
	}
	return player.Streak(v, &calendar)
}

func (b *bridge) ending() *view.Ending {
	history := player.History.Load(b.Jar)
	return &view.Ending{
		Match: b.match, Best: history.TimeFor(b.id), Streak: player.Streak(b.Visit, &history.Calendar),
		Today: b.Today(), PlayedToday: history.Knows(puzzle.ID(b.Today())), UntilNext: b.Tomorrow().Sub(b.Now()), Next: b.Tomorrow(),
		Link: b.sharedLink(), Name: player.Nickname.Load(b.Jar), Friends: b.friends(), Again: b.mayReplay() && b.displaced().ID == 0, Ticket: b.beginTicket(),
	}
}

func (b *bridge) porch() view.Porch {
	history, displaced := player.History.Load(b.Jar), b.displaced()
	return view.Porch{
		ID: b.id, Ticket: b.beginTicket(), Today: b.Today(), OnItsDay: b.onItsDay(), History: history, Friends: b.friends(),
		Streak: player.Streak(b.Visit, &history.Calendar), Earlier: b.earlier(), Replaces: displaced.ID, AtStake: streakOn(b.Visit, displaced),
	}
}

// earlier is yesterday's bridge, where it comes before today's: it is unfinished, or its last hour can still keep a streak.
func (b *bridge) earlier() puzzle.Match {
	yesterday := puzzle.Match{ID: puzzle.ID(b.Today() - 1), OnItsDay: b.OldestOpenDay() < b.Today()}
	switch begun := player.DaysGame(b.Visit); {
	case b.id.Day() != b.Today():
	case begun.ID == yesterday.ID:
		return begun
	case streakOn(b.Visit, yesterday) > 0:
		return yesterday
	}
	return puzzle.Match{}
}
