package handlers

import (
	"bridge/domain"
	"bridge/handlers/internal/seal"
)

// dailyBridge comes from the last secret, so that a new one in front leaves it as it is.
func (s *site) dailyBridge(day domain.Day) domain.Bridge {
	numbers := keyBits(seal.Key(s.Secrets[len(s.Secrets)-1], "daily/"+isoDate(day)))
	return domain.NewBridgeMaker(&numbers).MakeBridge(domain.DailyLength)
}

// keyBits draws the lowest bit of each byte of a key in turn.
type keyBits []byte

func (k *keyBits) Generate() int {
	next := (*k)[0]
	*k = (*k)[1:]
	return int(next & 1)
}
