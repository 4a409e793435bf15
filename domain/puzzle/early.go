package puzzle

import (
	_ "embed" // For the patterns.
	"fmt"
	"slices"
	"strings"
	"sync"
)

// EarlyPacked is an early bridge as it is dealt, and as it was stored, in 30 bytes.
type EarlyPacked struct {
	Grade Grade
	Path  Columns
	Stops [MostMarks]struct {
		Columns uint8    // 0 past the last stop.
		Signs   [4]uint8 // 0 past the last sign.
	}
}

// reachBack is how many crossed columns an early sign may cover.
const reachBack = 3

// packEarlySign takes two bits for the kind, three for the start in a stop that begins at from, and three for the width.
func packEarlySign(s Sign, from int) uint8 {
	return uint8(s.Kind)<<6 | uint8(s.From-from+reachBack)<<3 | uint8(s.To-s.From)
}

func unpackEarlySign(packed uint8, from int) Sign {
	start := from - reachBack + int(packed>>3&7)
	return Sign{Kind: Kind(packed >> 6), From: max(0, start), To: max(0, start) + int(packed&7)}
}

// Restore gives the bridge today's form.
func (e EarlyPacked) Restore() (Puzzle, error) {
	ends, signs := []int{0}, []Sign(nil)
	for _, stop := range e.Stops {
		for _, packed := range slices.DeleteFunc(stop.Signs[:], func(packed uint8) bool { return packed == 0 }) {
			signs = append(signs, unpackEarlySign(packed, slices.Max(ends)+1))
		}
		ends = append(ends, slices.Max(ends)+int(stop.Columns))
	}
	return Packed{Grade: e.Grade, Early: true, Path: e.Path}.withStops(slices.Compact(ends)[1:], signs[:min(len(signs), mostSigns)]).Pack().Restore()
}

// earlyPatterns is every stop that an early bridge can have. Those bridges are dealt from it by position, so it is
// a stored format: never edit it. A line has a path, the grades that may use it, its trick, its two-sign steps,
// misleading steps and forks, and its signs.
//
//go:embed early_patterns.txt
var earlyPatterns string

// pattern is the logic of an early stop, apart from where it stands. Its column 1 is the crossed one
// before it, and is down: a mirror image is the same pattern.
type pattern struct {
	path  Columns
	size  int
	signs []Sign
	trick int
	mix
}

// mix counts what makes a stop, or a whole bridge, take thought.
type mix struct {
	pairSteps, misleading, forks, zigzags, giveaways int
}

func (m mix) plus(o mix) mix {
	return mix{m.pairSteps + o.pairSteps, m.misleading + o.misleading, m.forks + o.forks, m.zigzags + o.zigzags, m.giveaways + o.giveaways}
}

// A pattern's trick is one sign at a time, a subtraction, or one of five keys.
const singleTrick, subtractTrick, firstKeyTrick = 1, 3, 4

// shelf names the patterns that can stand in for one another.
type shelf struct {
	grade       Grade
	trick, size int
	opening     bool // For a bridge's first stop, which has no crossed column before it.
}

var shelves = sync.OnceValue(func() map[shelf][]*pattern {
	all := map[shelf][]*pattern{}
	for line := range strings.Lines(earlyPatterns) {
		p, grades := readPattern(line)
		for _, at := range p.shelves(grades) {
			all[at] = append(all[at], p)
		}
	}
	return all
})

func readPattern(line string) (p *pattern, grades string) {
	p, path := new(pattern), ""
	_, _ = fmt.Sscan(line, &path, &grades, &p.trick, &p.pairSteps, &p.misleading, &p.forks) // A test pins what comes of it.
	sides, _ := ParsePencil(path)
	p.path, p.size = sides.Uppers, len(path)-1
	for _, mark := range strings.Fields(line)[6:] {
		p.add(readEarlySign(mark).on(p.path))
	}
	return p, grades
}

// readEarlySign reads "2-5:1", "1-4~2", "2=3" or "2!3".
func readEarlySign(mark string) Sign {
	kind := map[string]Kind{":": Count, "~": Zigzag, "": Pair}[strings.Trim(mark[3:], "0123456789")]
	return Sign{Kind: kind, From: int(mark[0] - '0'), To: int(mark[2] - '0')}
}

func (p *pattern) add(s Sign) {
	p.signs = append(p.signs, s)
	p.zigzags += oneIf(s.Kind == Zigzag)
	p.giveaways += oneIf(s.Kind != Pair && (s.Value == 0 || s.Value == s.Span()-int(s.Kind)))
}

func (p *pattern) shelves(grades string) (places []shelf) {
	for _, letter := range grades {
		at := shelf{grade: Grade(strings.IndexRune("EMH", letter)), trick: p.trick, size: p.size}
		places = append(places, at)
		if at.opening = true; !p.anchored() {
			places = append(places, at)
		}
	}
	return places
}

// anchored reports that a sign needs the crossed column.
func (p *pattern) anchored() bool {
	return p.signs[0].From == 1
}

// walksLike reports a key stop with the other's path, whichever side that starts on.
func (p *pattern) walksLike(other *pattern) bool {
	own := Between(2, p.size+1)
	return other.trick >= firstKeyTrick && other.size == p.size && other.path.changes(own) == p.path.changes(own)
}
