package puzzle_test

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"bridge/domain/puzzle"
)

// The reference solver shares nothing with the package: it reads the clues' marks, and tries all 1,024 bridges.

// bridges is a set of bridges, each a number with its first column in the lowest bit.
type bridges [16]uint64

func where(holds func(bridge int) bool) *bridges {
	var set bridges
	for bridge := range 1024 {
		if holds(bridge) {
			set[bridge/64] |= 1 << (bridge % 64)
		}
	}
	return &set
}

func (a *bridges) and(b *bridges) *bridges {
	both := *a
	for i := range both {
		both[i] &= b[i]
	}
	return &both
}

func (a *bridges) meets(b *bridges) bool {
	for i := range a {
		if a[i]&b[i] != 0 {
			return true
		}
	}
	return false
}

// sides[column][side] is the bridges on which that panel holds.
var sides = func() (sets [10][2]*bridges) {
	for column := range sets {
		for side := range 2 {
			sets[column][side] = where(func(bridge int) bool { return bridge>>column&1 == side })
		}
	}
	return sets
}()

var anyBridge = where(func(int) bool { return true })

// mark is a clue as a script would read it.
type mark struct {
	sign             byte
	from, to, uppers int
	allows           *bridges
}

var marks sync.Map

func read(clue puzzle.Clue) *mark {
	if known, ok := marks.Load(clue); ok {
		return known.(*mark)
	}
	text := clue.String()
	numbers := strings.FieldsFunc(text+":0", func(r rune) bool { return r < '0' || r > '9' })
	m := &mark{sign: text[len(numbers[0])]}
	for i, into := range []*int{&m.from, &m.to, &m.uppers} {
		*into, _ = strconv.Atoi(numbers[i])
	}
	m.allows = where(func(bridge int) bool {
		uppers := strings.Count(fmt.Sprintf("%010b", bridge)[10-m.to:11-m.from], "1")
		return m.sign == '-' && uppers == m.uppers || m.sign == '=' && uppers != 1 || m.sign == '!' && uppers == 1
	})
	marks.Store(clue, m)
	return m
}

func readAll(clues []puzzle.Clue) (all []*mark) {
	for _, clue := range clues {
		all = append(all, read(clue))
	}
	return all
}

func allowedBy(clues []*mark) *bridges {
	set := anyBridge
	for _, clue := range clues {
		set = set.and(clue.allows)
	}
	return set
}

// person knows the columns in known, and so that the bridge is one of possible.
type person struct {
	answer, known int
	possible      *bridges
}

// considering learns each column from first to last on which all of these bridges agree.
func (p person) considering(allowed *bridges, first, last int) person {
	left := p.possible.and(allowed)
	for column := first - 1; column < last; column++ {
		if side := p.answer >> column & 1; p.known>>column&1 == 0 && !left.meets(sides[column][1-side]) {
			p.known, p.possible = p.known|1<<column, p.possible.and(sides[column][side])
		}
	}
	return p
}

func (p person) needs(clue *mark) bool {
	return ^p.known>>(clue.from-1)&(1<<(clue.to-clue.from+1)-1) != 0
}

const never = 99

// pairSteps is the fewest and the most steps with two clues that a person can end up taking.
func (p person) pairSteps(clues []*mark, seen map[int][2]int) (fewest, most int) {
	for before := -1; before != p.known; {
		before = p.known
		for _, clue := range clues {
			if p.needs(clue) {
				p = p.considering(clue.allows, clue.from, clue.to)
			}
		}
	}
	if steps, ok := seen[p.known]; ok || p.known == 1023 {
		return steps[0], steps[1]
	}
	fewest = never
	for i, a := range clues {
		for _, b := range clues[:i] {
			if a.from > b.to || b.from > a.to || !p.needs(a) || !p.needs(b) {
				continue
			}
			if next := p.considering(a.allows.and(b.allows), min(a.from, b.from), max(a.to, b.to)); next.known != p.known {
				low, high := next.pairSteps(clues, seen)
				fewest, most = min(fewest, low+1), max(most, high+1)
			}
		}
	}
	seen[p.known] = [2]int{fewest, max(fewest, most)}
	return fewest, max(fewest, most)
}

func pairSteps(answer int, clues []*mark) (fewest, most int) {
	return person{answer: answer, possible: anyBridge}.pairSteps(clues, map[int][2]int{})
}
