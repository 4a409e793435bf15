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
	ciphers  []cipher.AEAD
	nonceKey []byte
}

// NewBox derives the purpose's key from each of one or more secrets.
func NewBox(secrets []string, purpose string) Box {
	box := Box{nonceKey: Key(secrets[0], purpose+"/nonce")}
	for _, secret := range secrets {
		box.ciphers = append(box.ciphers, newCipher(secret, purpose), newCipher(otherSpelling(secret), purpose))
	}
	return box
}

func newCipher(secret, purpose string) cipher.AEAD {
	return must(chacha20poly1305.NewX(Key(secret, purpose)))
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
