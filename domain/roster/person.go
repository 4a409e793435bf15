package roster

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"bridge/domain"
)

// Person is all that is kept of someone in a list.
type Person struct {
	Name    string
	Tag     string // Tells them from a namesake.
	Chances int
}

// Label is the name with its tag.
func (p Person) Label() string {
	return domain.Tagged(p.Name, p.Tag)
}

// Labels are the people's names with their tags.
func Labels(people []Person) (labels []string) {
	for _, person := range people {
		labels = append(labels, person.Label())
	}
	return labels
}

var weighted = regexp.MustCompile(`^(.*\S) ?[*＊×] ?(\d{1,6})$`)

// entryOf reads "name (tag)*3". Someone with no chance is left out.
func entryOf(text string) Entry {
	label, chances := text, 1
	if found := weighted.FindStringSubmatch(text); found != nil {
		label = found[1]
		chances, _ = strconv.Atoi(found[2])
	}
	name, tag := domain.SplitTag(label)
	return Entry{Person: Person{Name: name, Tag: tag, Chances: max(chances, 1)}, Out: chances == 0}
}

// written undoes entryOf.
func (p Person) written() string {
	if p.Chances > 1 || weighted.MatchString(p.Label()) {
		return p.Label() + "*" + strconv.Itoa(p.Chances)
	}
	return p.Label()
}

// guessedEntry is entryOf for a text that may hold more than a name. A phone number or an address alone is no one.
func guessedEntry(text string) Entry {
	name := withoutContacts(text)
	if name == "" {
		return aside(text, text)
	}
	entry := entryOf(name)
	if entry.Out = entry.Out || absent.MatchString(entry.Tag); absent.MatchString(entry.Tag) || private.MatchString(entry.Tag) {
		entry.Tag = ""
	}
	return entry
}

// aside is a line that seems to be no one, with the name under which it can be put back.
func aside(line, name string) Entry {
	const longestLine = 60
	person := entryOf(cmp.Or(withoutContacts(name), name)).shortened()
	return Entry{Person: person, Line: domain.Shorten(line, longestLine, 4*longestLine), Out: true}
}

// numberRoom is the bytes that a cut name leaves for a namesake's number.
const numberRoom = len(" (9999)")

func (p Person) shortened() Person {
	if !domain.NameFits(p.Label()) {
		p.Name, p.Tag = domain.SplitTag(domain.Shorten(p.Name, domain.MaxNicknameLength, domain.MaxNicknameBytes-numberRoom))
	}
	return p
}

func (r Reading) shortened(wanted bool) Reading {
	for i := 0; wanted && i < len(r.Entries); i++ {
		r.Entries[i].Person = r.Entries[i].shortened()
	}
	return r
}

// tagged adds to the tag, and cuts it to the room that the name leaves.
func (p Person) tagged(more string) Person {
	room := domain.MaxNicknameBytes - len(p.Name) - len(" ()")
	if p.Tag != "" {
		more = domain.Shorten(p.Tag, domain.MaxTagLength-len(" 9999"), room-len(" 9999")) + " " + more
	}
	p.Tag = domain.Shorten(strings.NewReplacer("(", "", ")", "").Replace(more), domain.MaxTagLength, max(room, len("9999")))
	return p
}
