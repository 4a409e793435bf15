package fog_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/fog"
)

// played acts out U, D, R, Q and H for a hint on the first lesson, whose stops are UUUD and UU.
func played(t *testing.T, presses string) fog.Game {
	t.Helper()
	game := fog.NewGame(fog.FirstLesson.Puzzle())
	for _, press := range strings.Split(presses, "") {
		next, err := pressed(game, press)
		if err != nil || next.Turn() < game.Turn() {
			t.Fatalf("%s in %s: %v, from turn %d to %d", press, presses, err, game.Turn(), next.Turn())
		}
		if game, err = next.Snapshot().Restore(); err != nil || game != next {
			t.Fatalf("%s in %s is not restored: %v", press, presses, err)
		}
	}
	return game
}

func pressed(game fog.Game, press string) (fog.Game, error) {
	if side, err := domain.ParseSide(press); err == nil {
		return game.Move(side)
	}
	if command, err := domain.ParseCommand(press); err == nil {
		return game.Obey(command)
	}
	return game.Hint()
}

func TestAStopKeepsItsWorstMark(t *testing.T) {
	t.Parallel()
	const solved, hinted, fallen = fog.Solved, fog.Hinted, fog.Fallen
	for presses, want := range map[string][]fog.Mark{
		"UUUDUU":        {solved, solved},
		"UUUHDUU":       {hinted, solved},
		"UUUDHUU":       {solved, hinted},
		"UUUURUUUDUU":   {fallen, solved},
		"HDRUHUUDUU":    {fallen, solved},
		"UUUDDRDRUUUDU": {solved, fallen}, // A slip changes no mark.
		"UUUDDRHHUUUDU": {solved, fallen}, // Nor does a hint on a known column.
	} {
		if got := played(t, presses).Marks(); !slices.Equal(got, want) {
			t.Errorf("%s: marks %v, want %v", presses, got, want)
		}
	}
}

func TestWhatAPlayerSees(t *testing.T) {
	t.Parallel()
	type seen struct{ stop, clear, known, lit, explained int }
	for presses, want := range map[string]seen{
		"":        {clear: 4},
		"H":       {clear: 4, lit: 1},
		"HH":      {clear: 4, lit: 1, explained: 1},
		"HHH":     {clear: 4, lit: 1, explained: 1},
		"HHU":     {clear: 4, known: 1},
		"UUUU":    {clear: 4, known: 4, lit: 1, explained: 4}, // A fall on the last column lifts no fog.
		"UUUD":    {stop: 1, clear: 6, known: 4},
		"UUUDDR":  {clear: 6, known: 5}, // Fog that has lifted stays lifted.
		"UUUDDRD": {clear: 6, known: 5}, // A slip is not explained.
	} {
		s := played(t, presses).Sight()
		if got := (seen{s.Stop.Index, s.Clear, len(s.Known), len(s.Lit), s.Reason.Column}); got != want {
			t.Errorf("%s: %+v, want %+v", presses, got, want)
		}
	}
}

func TestNoHintAfterAFallOrTheEnd(t *testing.T) {
	t.Parallel()
	for _, presses := range []string{"D", "DQ", "UUUDUU"} {
		if _, err := played(t, presses).Hint(); !errors.Is(err, domain.ErrNotNow) {
			t.Errorf("%s: %v", presses, err)
		}
	}
}

func TestThinkingBeatsGuessing(t *testing.T) {
	t.Parallel()
	var scores []fog.Score
	for _, presses := range []string{"UUUDUU", "HUUUDUU", "HUUUDHUU", "DRUUUDUU", "DRUUUDHUU", "DRUUUDDRUUUDUU"} {
		score := played(t, presses).Score()
		if len(scores) > 0 && scores[len(scores)-1].Compare(score) >= 0 {
			t.Errorf("%s: %+v is no worse than %+v", presses, score, scores[len(scores)-1])
		}
		scores = append(scores, score)
	}
}

func TestImpossibleStateIsRefused(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(*fog.Packed){
		"grade":          func(p *fog.Packed) { p.Grade = 3 },
		"panels":         func(p *fog.Packed) { p.Panels = 1 << 6 },
		"sign in fog":    func(p *fog.Packed) { p.Stops[0].Signs[0] += 2 },
		"sign on a bank": func(p *fog.Packed) { p.Stops[0].Signs[0] = 1 },
	} {
		packed := fog.FirstLesson.Puzzle().Pack()
		spoil(&packed)
		if _, err := packed.Restore(); !errors.Is(err, domain.ErrImpossible) {
			t.Errorf("%s: %v", name, err)
		}
	}
	snapshot := played(t, "UU").Snapshot()
	snapshot.Reached = 5
	if _, err := snapshot.Restore(); !errors.Is(err, domain.ErrImpossible) {
		t.Errorf("fog lifted from columns never stepped on: %v", err)
	}
}

func TestACodeNamesOneBridge(t *testing.T) {
	t.Parallel()
	id := fog.Practice(fog.Medium, 123456789)
	if got, err := fog.ParseCode(strings.ToUpper(id.Code())); got != id || err != nil || id.Grade() != fog.Medium {
		t.Errorf("%s reads as %d, %v", id.Code(), got, err)
	}
	wrong := []string{"", "learn", id.Code()[:7], id.Code() + "0", "0" + id.Code(), "+" + id.Code()}
	for i := range id.Code() {
		for _, letter := range strings.ReplaceAll("0123456789abcdefghijklmnopqrstuvwxyz", id.Code()[i:i+1], "") {
			wrong = append(wrong, id.Code()[:i]+string(letter)+id.Code()[i+1:])
		}
	}
	for _, typed := range wrong {
		if _, err := fog.ParseCode(typed); !errors.Is(err, fog.ErrCode) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}
