package hub

import (
	"strings"
	"sync"
	"time"

	"bridge/domain/fault"
)

// An address may try this many different wrong codes in a period. The same one again tells it nothing,
// and is what every phone in a room that has closed asks for.
const (
	wrongCodes     = 600
	guessingPeriod = 5 * time.Minute
)

// ErrGuessing refuses a right code too, or the refusal would tell which is right.
var ErrGuessing = fault.New(fault.TooMany, "this address has tried too many wrong codes")

// Guess is a code that came from an address, which a whole school may share.
type Guess struct {
	Address string
	Code    Code
}

// Guesses keeps rooms from being found by trying codes. The zero value has seen none.
type Guesses struct {
	mutex sync.Mutex
	since time.Time
	wrong map[string]map[Code]bool // By address.
}

// Check returns whether the guess may be looked up.
func (g *Guesses) Check(guess Guess, now time.Time) error {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if now.Sub(g.since).Abs() >= guessingPeriod {
		g.since, g.wrong = now, map[string]map[Code]bool{}
	}
	if tried := g.wrong[guess.Address]; len(tried) >= wrongCodes && !tried[guess.Code] {
		return ErrGuessing
	}
	return nil
}

// Miss counts a guess that was checked, and turned out wrong.
func (g *Guesses) Miss(guess Guess) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.wrong[guess.Address] == nil {
		g.wrong[guess.Address] = map[Code]bool{}
	}
	g.wrong[guess.Address][Code(strings.Clone(string(guess.Code)))] = true // The code may be part of a long request.
}
