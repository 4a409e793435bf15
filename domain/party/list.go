package party

import (
	"cmp"
	"slices"

	"bridge/domain"
	"bridge/domain/roster"
)

// The size of a party.
const (
	MinPlayers = 2
	MaxPlayers = 16
)

// List is a party's names as they were read, whether or not they make one.
type List struct {
	Names    []string
	LeftOut  []string // What seemed to be no one, and can be put back.
	RowWidth int      // See roster.Reading.RowWidth.
	unread   error
}

// ReadList finds the names in what was typed or pasted.
func ReadList(typed string) List {
	reading, err := roster.Read(typed, roster.Choice{})
	return List{Names: roster.Labels(reading.People()), LeftOut: roster.Labels(reading.LeftOut()), RowWidth: reading.RowWidth(), unread: err}
}

// ExactList takes each text for one name, with no guessing. Whoever is among them is no longer left out.
func ExactList(names, leftOut []string) List {
	list := List{Names: roster.Labels(roster.Exactly(names).People())}
	sorted := slices.Sorted(slices.Values(list.Names))
	list.LeftOut = slices.DeleteFunc(roster.Labels(roster.Exactly(leftOut).People()), func(name string) bool {
		_, listed := slices.BinarySearch(sorted, name)
		return listed
	})
	return list
}

func (l List) people() []roster.Person {
	return roster.Exactly(l.Names).People()
}

// Check returns why the list makes no party, as roster.Faults if it could be read.
func (l List) Check() error {
	return cmp.Or(l.unread, roster.Size{Least: MinPlayers, Most: MaxPlayers}.Check(l.people()))
}

// Namesakes marks the names that only a tag tells apart, since one of them may be a mistake.
func Namesakes(names []string) (marked []bool) {
	counts := map[string]int{}
	for _, label := range names {
		counts[untaggedKey(label)]++
	}
	for _, label := range names {
		marked = append(marked, counts[untaggedKey(label)] > 1)
	}
	return marked
}

func untaggedKey(label string) string {
	name, _ := domain.SplitTag(label)
	return domain.NameKey(name)
}

// Text reads as exactly these names.
func (l List) Text() string {
	return roster.Write(l.people())
}

// Other returns the party that the list may have meant instead. It has no names where there is no doubt.
func (l List) Other() List {
	other := ExactList(roster.Other(l.Names, l.RowWidth), nil)
	if slices.Equal(other.Names, l.Names) || other.Check() != nil {
		return List{}
	}
	return other
}

// keptLeftOut is as much as fits in the room that the names leave, since a party lives in a cookie.
func (l List) keptLeftOut() []string {
	room := MaxPlayers * (domain.MaxNicknameBytes + 1)
	for i, name := range slices.Concat(l.Names, l.LeftOut) {
		if room -= len(name) + 1; room < 0 {
			return l.LeftOut[:max(0, i-len(l.Names))]
		}
	}
	return l.LeftOut
}
