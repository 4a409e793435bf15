package domain

import "crypto/rand"

// BridgeNumberGenerator draws 0 or 1.
type BridgeNumberGenerator interface {
	Generate() int
}

// BridgeRandomNumberGenerator draws from the system's secure random source.
type BridgeRandomNumberGenerator struct{}

// Generate returns 0 or 1 with equal chance.
func (BridgeRandomNumberGenerator) Generate() int {
	var drawn [1]byte
	_, _ = rand.Read(drawn[:]) // Documented never to fail.
	return int(drawn[0] & 1)
}

// BridgeMaker builds bridges from drawn numbers.
type BridgeMaker struct {
	generator BridgeNumberGenerator
}

// NewBridgeMaker returns a maker that draws from generator.
func NewBridgeMaker(generator BridgeNumberGenerator) BridgeMaker {
	return BridgeMaker{generator: generator}
}

// MakeBridge draws one number a column, left to right: 1 is Up, 0 is Down.
func (m BridgeMaker) MakeBridge(length Length) Bridge {
	bridge := Bridge{length: length}
	for column := range length {
		bridge.panels |= uint32(m.generator.Generate()&1) << column
	}
	return bridge
}
