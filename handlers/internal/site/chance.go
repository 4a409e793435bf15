package site

import (
	secure "crypto/rand"
	"math/rand/v2"
	"sync"
)

// NewChance may be drawn from by many requests at once. With no source, it is cryptographically strong.
func NewChance(source rand.Source) *rand.Rand {
	if source == nil {
		var seed [32]byte
		_, _ = secure.Read(seed[:]) // Documented never to fail.
		source = rand.NewChaCha8(seed)
	}
	return rand.New(&lockedSource{source: source})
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
