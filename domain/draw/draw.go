package draw

import (
	"bytes"
	"crypto/sha256"
	"slices"
	"strconv"
)

// Draw is a list with all that decides it.
type Draw struct {
	List
	Word   string // As ParseWord returns it.
	Places int    // How many cross.
}

// Entry is one line of the file after the seed.
type Entry struct {
	Number int // From 1.
	Person int // Its owner's place in People.
	Ticket Digest
}

func (d Draw) ticket(number int) Digest {
	return sha256.Sum256([]byte(d.Seed.String() + ":" + d.Word + ":" + strconv.Itoa(number)))
}

// Entries returns them as the file has them.
func (d Draw) Entries() (entries []Entry) {
	for i, person := range d.People {
		for range person.Chances {
			number := len(entries) + 1
			entries = append(entries, Entry{Number: number, Person: i, Ticket: d.ticket(number)})
		}
	}
	return entries
}

// Order returns the lowest entry of everyone who does not sit out, the lowest first.
// The first Places of them cross.
func (d Draw) Order() []Entry {
	entries, placed := d.Entries(), make([]bool, len(d.People))
	slices.SortFunc(entries, func(a, b Entry) int { return bytes.Compare(a.Ticket[:], b.Ticket[:]) })
	return slices.DeleteFunc(entries, func(entry Entry) bool {
		again := placed[entry.Person]
		placed[entry.Person] = true
		return again || d.People[entry.Person].SitsOut
	})
}

// TeamOf deals the order round, so that teams differ in size by one at most. Both count from 1.
func TeamOf(place, teams int) int {
	return (place-1)%teams + 1
}
