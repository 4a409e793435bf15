package draw

import (
	"slices"

	"bridge/domain"
)

// Column is one step of the walk. People are their places in the list, and in its order, which tells nothing of their tickets.
type Column struct {
	Up, Down []int
	Places   int // How many were still to cross before it.
	Broken   bool
	Holds    domain.Side // Once it is Broken.
}

// Standing is everyone who jumps onto it.
func (c Column) Standing() []int {
	return slices.Sorted(slices.Values(slices.Concat(c.Up, c.Down)))
}

// On returns those on one panel.
func (c Column) On(side domain.Side) []int {
	if side == domain.Up {
		return c.Up
	}
	return c.Down
}

// Held returns those on the panel that holds.
func (c Column) Held() []int {
	return c.On(c.Holds)
}

// LeavesTooFew reports that those who held are across, and the rest climb back for the other places.
func (c Column) LeavesTooFew() bool {
	return c.Broken && len(c.Held()) < c.Places
}

// Walk is the order made visible: a column for each bit of the tickets that parts those still in.
func (d Draw) Walk() (columns []Column) {
	walk := walk{in: d.Order(), places: d.Places, sides: d.ticket(0)}
	for ; len(walk.in) > walk.places; walk.bit++ {
		if held := walk.held(); 0 < held && held < len(walk.in) {
			columns = append(columns, walk.column(held))
			walk = walk.past(held)
		}
	}
	return columns
}

type walk struct {
	in     []Entry // Lowest first. They agree in every bit so far, so those with a 0 next come first.
	places int
	sides  Digest
	bit    int
}

func (w walk) held() int {
	if first := slices.IndexFunc(w.in, func(entry Entry) bool { return entry.Ticket.bit(w.bit) == 1 }); first >= 0 {
		return first
	}
	return len(w.in)
}

func (w walk) column(held int) Column {
	var panels [2][]int
	holds := domain.Side(w.sides.bit(w.bit))
	panels[holds], panels[holds.Other()] = owners(w.in[:held]), owners(w.in[held:])
	return Column{Up: panels[domain.Up], Down: panels[domain.Down], Places: w.places, Broken: true, Holds: holds}
}

func (w walk) past(held int) walk {
	if held < w.places {
		w.in, w.places = w.in[held:], w.places-held
		return w
	}
	w.in = w.in[:held]
	return w
}

func owners(entries []Entry) (people []int) {
	for _, entry := range entries {
		people = append(people, entry.Person)
	}
	slices.Sort(people)
	return people
}
