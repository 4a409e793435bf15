package roster

import (
	"maps"
	"slices"
	"strconv"

	"bridge/domain"
)

// toldApart gives namesakes a tag from the table, or else a number. Absentees count, so that a tag is the same every day.
func (r Reading) toldApart() Reading {
	for _, places := range r.namesakes() {
		r.tagFromTable(places)
	}
	taken := numbers{}
	for _, places := range r.namesakes() {
		taken[domain.NameKey(r.Entries[places[0]].Label())] = 1
	}
	r.number(taken, func(e Entry) bool { return e.Line == "" })
	r.number(taken, func(e Entry) bool { return e.Line != "" }) // Last, so that no line costs a person their plain name.
	return r
}

// namesakes are the places of each group of people who share a label.
func (r Reading) namesakes() (groups [][]int) {
	byKey := map[string][]int{}
	for place, entry := range r.Entries {
		if key := domain.NameKey(entry.Label()); entry.Line == "" {
			byKey[key] = append(byKey[key], place)
		}
	}
	return slices.DeleteFunc(slices.Collect(maps.Values(byKey)), func(places []int) bool { return len(places) < 2 })
}

// tagFromTable does nothing where the table says the same of them all.
func (r Reading) tagFromTable(places []int) {
	if !slices.ContainsFunc(places, func(place int) bool { return r.Entries[place].hint != r.Entries[places[0]].hint }) {
		return
	}
	for _, place := range places {
		if entry := &r.Entries[place]; entry.hint != "" && entry.Tag == "" {
			entry.Person = entry.tagged(entry.hint)
		}
	}
}

func (r Reading) number(taken numbers, serves func(Entry) bool) {
	for place, entry := range r.Entries {
		if serves(entry) {
			r.Entries[place].Person = taken.unique(entry.Person)
		}
	}
}

// numbers holds, for each label that is taken, the next number to try with it.
type numbers map[string]int

func (taken numbers) unique(wanted Person) Person {
	person, key := wanted, domain.NameKey(wanted.Label())
	free := key
	for ; taken[free] > 0; taken[key]++ {
		person = wanted.tagged(strconv.Itoa(taken[key]))
		free = domain.NameKey(person.Label())
	}
	taken[free] = 2
	return person
}

// Namesakes are the names that several people have, each once.
func (r Reading) Namesakes() (names []string) {
	seen := map[string]int{}
	for _, entry := range slices.DeleteFunc(slices.Clone(r.Entries), func(e Entry) bool { return e.Tag == "" || e.Line != "" }) {
		if seen[entry.Name]++; seen[entry.Name] == 2 {
			names = append(names, entry.Name)
		}
	}
	return names
}
