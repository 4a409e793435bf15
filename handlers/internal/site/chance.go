package site

import (
	secure "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
	"sync"
)

// NewChance may be drawn from by many requests at once.
func NewChance(source rand.Source) *rand.Rand {
	if source == nil {
		return rand.New(secureSource{})
	}
	return rand.New(&lockedSource{source: source})
}

type secureSource struct{}

func (secureSource) Uint64() uint64 {
	var drawn [8]byte
	_, _ = secure.Read(drawn[:]) // Documented never to fail.
	return binary.BigEndian.Uint64(drawn[:])
}

type lockedSource struct {
	mutex  sync.Mutex
	source rand.Source
}

func (l *lockedSource) Uint64() uint64 {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.source.Uint64()
}
