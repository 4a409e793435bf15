package live

import (
	"bridge/domain"
	"bridge/domain/fault"
	"bridge/domain/room"
	"bridge/domain/roster"
	"bridge/handlers/internal/lists"
	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/site"
	"bridge/views/live/picker"
)

var errAddsLater = fault.New(fault.Conflict, "people are added between rounds")

// addingTo is the host's form for more people. No list is read for anyone else.
func (r *roomVisit) addingTo() (*hub.State, picker.Adding, error) {
	state, err := r.look()
	if err != nil {
		return nil, picker.Adding{}, err
	}
	if !state.IsHost(r.me) {
		return nil, picker.Adding{}, r.refuse(state, room.ErrNotHost)
	}
	return state, picker.Adding{Code: r.code.String(), Ticket: state.ListTicket()}, nil
}

func showAdding(r *roomVisit) error {
	_, form, err := r.addingTo()
	if err != nil {
		return err
	}
	return r.Show(form)
}

// addPeople answers every refusal with the list as it was sent.
func addPeople(r *roomVisit) error {
	state, form, err := r.addingTo()
	if err != nil {
		return err
	}
	if form.List, err = lists.Read(&r.In, roster.Size{Least: 1, Most: room.MaxEntries}); err != nil {
		return site.Refuse(err, form)
	}
	return r.addUnlessShown(state, form)
}

func (r *roomVisit) addUnlessShown(state *hub.State, form picker.Adding) error {
	switch {
	case form.Shown:
		return r.Show(form)
	case state.Phase().InRound():
		return r.refuseList(errAddsLater, form)
	}
	return r.add(form)
}

func (r *roomVisit) add(form picker.Adding) error {
	ticket := domain.Ticket{Match: r.In.Ticket().Match}
	state, err := r.act(room.Event{Verb: room.List, Ticket: ticket, People: listings(form.People())})
	if err != nil {
		return r.refuseList(err, form)
	}
	return r.showOutcome(state, nil)
}

func (r *roomVisit) refuseList(cause error, form picker.Adding) error {
	form.Shown = r.In.Sent("offered")
	return site.Refuse(cause, form)
}

func listings(people []roster.Person) (listed []room.Listing) {
	for _, person := range people {
		listed = append(listed, room.Listing{Name: person.Label(), Chances: person.Chances})
	}
	return listed
}
