// Package draw picks people from a list in a way that anyone can check: a sealed file and a word
// from the audience give everyone a ticket, and the lowest tickets win. docs/draw.md has the proof.
package draw

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Seed is one draw's secret, until its last column is revealed.
type Seed [16]byte

// String is the first line of the file.
func (s Seed) String() string {
	return hex.EncodeToString(s[:])
}

// Digest is a SHA-256: a list's seal, or an entry's ticket.
type Digest [sha256.Size]byte

// String has all 64 digits.
func (d Digest) String() string {
	return hex.EncodeToString(d[:])
}

// Short is the first 20 digits in fours, to be read out or photographed.
func (d Digest) Short() string {
	digits := d.String()
	return strings.Join([]string{digits[:4], digits[4:8], digits[8:12], digits[12:16], digits[16:20]}, " ")
}

// bit counts from the most significant, so that the lower digest is the first to have a 0.
func (d Digest) bit(n int) byte {
	return d[n/8] >> (7 - n%8) & 1
}

// Person is someone on the list.
type Person struct {
	Name    string
	Chances int  // How many lines they have in the file, from 1.
	SitsOut bool // They are in the file, and cannot be picked.
}

// List is what is sealed before a draw. Who sits out is no part of the seal.
type List struct {
	Seed   Seed
	People []Person
}

// File is the seed, and then a line for each entry.
func (l List) File() string {
	var file strings.Builder
	file.WriteString(l.Seed.String() + "\n")
	for _, person := range l.People {
		file.WriteString(strings.Repeat(norm.NFC.String(person.Name)+"\n", person.Chances))
	}
	return file.String()
}

// Seal binds the list and the seed, and gives away neither.
func (l List) Seal() Digest {
	return sha256.Sum256([]byte(l.File()))
}

// Runners returns the places in People of all who do not sit out.
func (l List) Runners() (runners []int) {
	for i, person := range l.People {
		if !person.SitsOut {
			runners = append(runners, i)
		}
	}
	return runners
}
