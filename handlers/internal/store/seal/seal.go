// Package seal encrypts and authenticates what players carry: cookies, links and codes.
//
// A sealed value is base64url(nonce, ciphertext, tag) under XChaCha20-Poly1305. Its nonce is
// long enough to be drawn at random on every move, by any number of replicas, without wearing
// out a key. It holds no timestamp, so it never expires.
package seal

import (
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"strings"

	"golang.org/x/crypto/chacha20"
	"golang.org/x/crypto/chacha20poly1305"
)

const (
	nonceSize     = chacha20poly1305.NonceSizeX
	byteOrderMark = "\uFEFF"
)

// Strict decoding makes a change to the last character count as a change.
var encoding = base64.RawURLEncoding.Strict()

// ErrBroken refuses a value that was cut, altered, or sealed with another secret or purpose.
var ErrBroken = errors.New("the seal does not open")

// Key derives the key that a secret has for one purpose.
func Key(secret, purpose string) []byte {
	return must(hkdf.Key(sha256.New, []byte(secret), nil, "bridge/"+purpose, chacha20poly1305.KeySize))
}

// must is for calls that fail only on a wrong key size, which is a constant here.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Box seals values for one purpose. The first secret seals, and all open.
type Box struct {
	keys     [][]byte
	ciphers  []cipher.AEAD
	nonceKey []byte
}

// NewBox derives the purpose's key from each of one or more secrets.
func NewBox(secrets []string, purpose string) Box {
	box := Box{nonceKey: Key(secrets[0], purpose+"/nonce")}
	for _, secret := range secrets {
		box.keys = append(box.keys, Key(secret, purpose), Key(otherSpelling(secret), purpose))
	}
	for _, key := range box.keys {
		box.ciphers = append(box.ciphers, must(chacha20poly1305.NewX(key)))
	}
	return box
}

// otherSpelling is the secret after an editor has added or removed the file's byte order mark.
// The mark cannot be trimmed instead, since values that were sealed with it must go on opening.
func otherSpelling(secret string) string {
	if bare, marked := strings.CutPrefix(secret, byteOrderMark); marked {
		return strings.TrimSpace(bare)
	}
	return byteOrderMark + secret
}

// Seal returns URL-safe text whose length depends only on the length of plain.
func (b Box) Seal(plain []byte) string {
	nonce := make([]byte, nonceSize, nonceSize+len(plain)+chacha20poly1305.Overhead)
	_, _ = rand.Read(nonce) // Documented never to fail.
	return b.sealWith(nonce, plain)
}

// SealStable is Seal with a nonce derived from plain, so equal values give equal text.
func (b Box) SealStable(plain []byte) string {
	mac := hmac.New(sha256.New, b.nonceKey)
	mac.Write(plain)
	return b.sealWith(mac.Sum(nil)[:nonceSize], plain)
}

func (b Box) sealWith(nonce, plain []byte) string {
	return encoding.EncodeToString(b.ciphers[0].Seal(nonce, nonce, plain, nil))
}

// HeadSize is how many bytes Heads gives of each.
const HeadSize = 3

// Heads returns what the first bytes of a sealed value would be under each key, at a small part of the
// cost of Open. Nothing vouches for them: they only tell where in a text it is worth trying Open.
func (b Box) Heads(text string) (heads [][HeadSize]byte) {
	start, err := encoding.DecodeString(text[:min(len(text), encoding.EncodedLen(nonceSize+HeadSize))])
	if err != nil || len(start) < nonceSize+HeadSize {
		return nil
	}
	for _, key := range b.keys {
		heads = append(heads, head(key, start))
	}
	return heads
}

func head(key, start []byte) (plain [HeadSize]byte) {
	stream := must(chacha20.NewUnauthenticatedCipher(key, start[:nonceSize]))
	stream.SetCounter(1) // The first block keys the tag.
	stream.XORKeyStream(plain[:], start[nonceSize:])
	return plain
}

// Size is the length of the text that Seal gives for so many bytes.
func Size(plain int) int {
	return encoding.EncodedLen(nonceSize + plain + chacha20poly1305.Overhead)
}

// Opened is the content of a sealed value.
type Opened struct {
	Plain []byte
	Stale bool // It was sealed with a secret that is no longer the first.
}

// Open undoes Seal. It compares lengths because the decoder passes over line breaks.
func (b Box) Open(text string) (Opened, error) {
	sealed, err := encoding.DecodeString(text)
	if err != nil || len(sealed) < nonceSize || len(text) != encoding.EncodedLen(len(sealed)) {
		return Opened{}, ErrBroken
	}
	return b.openWithAnyKey(sealed[:nonceSize], sealed[nonceSize:])
}

func (b Box) openWithAnyKey(nonce, ciphertext []byte) (Opened, error) {
	for rank, aead := range b.ciphers {
		if plain, err := aead.Open(nil, nonce, ciphertext, nil); err == nil {
			return Opened{Plain: plain, Stale: rank > 0}, nil
		}
	}
	return Opened{}, ErrBroken
}
