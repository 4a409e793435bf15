package seal

import (
	"crypto/hmac"
	"crypto/sha256"
	"math/big"
)

const (
	// shortNonceSize is how much of the nonce a short value carries; the rest is zeros. A nonce
	// derived from the content repeats by chance only after some 2^48 different values.
	shortNonceSize = 12
	// shortBase has only letters and digits, which no chat app reads as markup.
	shortBase = 62
	// maxShort bounds the work of reading a number, which grows faster than its length.
	maxShort = 512
	// shortLead goes before the sealed bytes, since a number has no leading zeros.
	shortLead = 1
)

// SealShort is SealStable for a link: shorter, and written in letters and digits alone.
func (b Box) SealShort(plain []byte) string {
	mac := hmac.New(sha256.New, b.nonceKey)
	mac.Write(plain)
	carried := mac.Sum(nil)[:shortNonceSize]
	sealed := b.ciphers[0].Seal(append([]byte{shortLead}, carried...), wholeNonce(carried), plain, nil)
	return new(big.Int).SetBytes(sealed).Text(shortBase)
}

// OpenShort undoes SealShort.
func (b Box) OpenShort(text string) (Opened, error) {
	sealed := shortBytes(text)
	if len(sealed) <= shortNonceSize || sealed[0] != shortLead {
		return Opened{}, ErrBroken
	}
	return b.openWithAnyKey(wholeNonce(sealed[1:][:shortNonceSize]), sealed[1:][shortNonceSize:])
}

// shortBytes reads only the one way of writing a number: no sign, and no leading zero.
func shortBytes(text string) []byte {
	if text == "" || len(text) > maxShort || text[0] <= '0' {
		return nil
	}
	number, ok := new(big.Int).SetString(text, shortBase)
	if !ok {
		return nil
	}
	return number.Bytes()
}

func wholeNonce(carried []byte) []byte {
	nonce := make([]byte, nonceSize)
	copy(nonce, carried)
	return nonce
}
