// Package password checks the password that opening a room may need, slowly enough that it cannot be guessed.
package password

import (
	"crypto/sha256"
	"crypto/subtle"
	"hash/maphash"
	"time"

	"golang.org/x/time/rate"

	"bridge/domain/fault"
)

// The ways in which a password is refused.
var (
	ErrWrong    = fault.New(fault.Forbidden, "the password is wrong")
	ErrGuessing = fault.New(fault.TooMany, "too many wrong passwords")
)

const (
	queues      = 16 // Clients share them, so that a guesser with many addresses gains little, and takes no memory.
	freeGuesses = 3  // After these, a queue takes one wrong password a second.
	longestWait = 3 * time.Second
)

// Gate has each client wait its turn. Only a wrong password uses one up.
type Gate struct {
	seed   maphash.Seed
	queues [queues]*rate.Limiter
}

// NewGate has seen no guesses.
func NewGate() *Gate {
	g := &Gate{seed: maphash.MakeSeed()}
	for i := range g.queues {
		g.queues[i] = rate.NewLimiter(rate.Every(time.Second), freeGuesses)
	}
	return g
}

// Check makes a right password wait behind wrong ones too, or a quick answer would give it away.
func (g *Gate) Check(client, typed, password string) error {
	right := matches(typed, password)
	if err := awaitTurn(g.queues[maphash.String(g.seed, client)%queues], right); err != nil || right {
		return err
	}
	return ErrWrong
}

func awaitTurn(queue *rate.Limiter, free bool) error {
	wait := time.Duration((1 - queue.Tokens()) * float64(time.Second))
	if wait > longestWait {
		return ErrGuessing
	}
	if !free {
		wait = queue.Reserve().Delay()
	}
	time.Sleep(wait)
	return nil
}

// matches compares digests, so that the time it takes tells nothing, not even the length.
func matches(typed, password string) bool {
	got, want := sha256.Sum256([]byte(keystrokes(typed))), sha256.Sum256([]byte(keystrokes(password)))
	return subtle.ConstantTimeCompare(got[:], want[:]) == 1
}
