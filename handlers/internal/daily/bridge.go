package daily

import (
	"fmt"
	"hash/fnv"
	"strconv"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/handlers/internal/seal"
	"bridge/handlers/internal/site"
)

// dailyBridge is a day's bridge, with its clues.
type dailyBridge struct {
	bridge domain.Bridge
	puzzle *puzzle.Puzzle
	// edition is 0 for the day's first draw, which is the bridge that a server without clues has.
	// A redrawn bridge has another, so that such a server refuses its first move.
	edition domain.MatchID
}

// mode keeps what has been worked out, since a puzzle takes far longer than a request.
type mode struct {
	drawn onceCache[domain.Day, dailyBridge]
	clues onceCache[dayAndBridge, *puzzle.Puzzle]
}

type dayAndBridge struct {
	day    domain.Day
	bridge domain.Bridge
}

func (m *mode) bridgeOn(s *site.Site, day domain.Day) dailyBridge {
	return m.drawn.get(day, func() dailyBridge {
		bridge, clues := puzzle.Draw(day, func(n int) domain.Bridge { return draw(s, day, n) })
		if bridge == draw(s, day, 0) {
			return dailyBridge{bridge: bridge, puzzle: &clues}
		}
		return dailyBridge{bridge: bridge, puzzle: &clues, edition: editionOf(clues)}
	})
}

// cluesTo returns the puzzle of a match's own bridge, which need not be the one that this server would draw.
func (m *mode) cluesTo(s *site.Site, match domain.Match) *puzzle.Puzzle {
	key := dayAndBridge{day: match.Day(), bridge: match.Game.Snapshot().Bridge}
	if key.day == s.Today() && key.bridge == m.bridgeOn(s, key.day).bridge {
		return m.bridgeOn(s, key.day).puzzle
	}
	return m.clues.get(key, func() *puzzle.Puzzle { return new(puzzle.For(key.day, key.bridge)) })
}

// dayBits is the part of a daily's ticket that an edition leaves alone.
const dayBits domain.MatchID = 1<<32 - 1

// editionOf is never 0, and comes from the clues alone, because pages show it.
func editionOf(clues puzzle.Puzzle) domain.MatchID {
	digest := fnv.New32a()
	_, _ = fmt.Fprint(digest, clues.Clues)
	return domain.MatchID(digest.Sum32()|1) << 32
}

// draw uses the last secret, so that a new one in front leaves the bridge as it is.
func draw(s *site.Site, day domain.Day, redraws int) domain.Bridge {
	purpose := "daily/" + isoDate(day)
	if redraws > 0 {
		purpose += "/" + strconv.Itoa(redraws)
	}
	numbers := keyBits(seal.Key(s.Secrets[len(s.Secrets)-1], purpose))
	return domain.NewBridgeMaker(&numbers).MakeBridge(domain.DailyLength)
}

// keyBits draws the lowest bit of each byte of a key in turn.
type keyBits []byte

func (k *keyBits) Generate() int {
	next := (*k)[0]
	*k = (*k)[1:]
	return int(next & 1)
}
