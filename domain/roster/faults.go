package roster

import (
	"bridge/domain"
	"bridge/domain/fault"
)

// ErrUnfit is the cause of all Faults.
var ErrUnfit = fault.New(fault.Invalid, "the list does not fit")

// Size is how many people a list needs, and how many entries it may have.
type Size struct {
	Least, Most int
}

// Faults is all that keeps a list from being used, so that one correction can mend it.
type Faults struct {
	Size
	People, Entries int
	TooLong         []string
}

func (Faults) Error() string { return ErrUnfit.Error() }
func (Faults) Unwrap() error { return ErrUnfit }

// Check returns the list's Faults, or nil.
func (s Size) Check(people []Person) error {
	faults := Faults{Size: s, People: len(people), TooLong: tooLong(people)}
	for _, person := range people {
		faults.Entries += person.Chances
	}
	if faults.People >= s.Least && faults.Entries <= s.Most && faults.TooLong == nil {
		return nil
	}
	return faults
}

func tooLong(people []Person) (labels []string) {
	for _, label := range Labels(people) {
		if !domain.NameFits(label) {
			labels = append(labels, label)
		}
	}
	return labels
}
