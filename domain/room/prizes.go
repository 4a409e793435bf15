package room

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"bridge/domain/fault"
)

// MaxPrizes is how many lines a list of prizes has. Each takes a round.
const MaxPrizes = 60

// The reasons for which a list of prizes is refused.
var (
	ErrPrizes    = fault.New(fault.Invalid, "a room has at most 60 prizes")
	ErrPrizeName = fault.New(fault.Invalid, "a prize's name has at most 20 characters")
)

// Prize is one line of the host's list.
type Prize struct {
	Name   string `json:"name"` // As ParseStake returns it.
	Places int    `json:"places"`
}

// String is a line that ParsePrizes reads back the same, even if the name ends in a number.
func (p Prize) String() string {
	return "- " + p.Name + " ×" + strconv.Itoa(p.Places)
}

const (
	bullet  = `^(?:[-•·*▪◦]|\d{1,2}[.)])\s+|^\d{1,2}\t`
	counter = `\s*(?:개|명|장|대|매|병|권|잔|세트|ea|pcs)?`
	amount  = `([1-9１-９][0-9０-９]{0,2})`
)

var (
	prizeBullet = regexp.MustCompile(bullet)
	// The count follows the name as in "쿠폰 5", "쿠폰, 5개", "쿠폰 x5" or "쿠폰(5명)", or leads it as in "5 x coupons".
	countLast  = regexp.MustCompile(`(?i)^(?P<name>.+?)(?:\s*[×*(:,;]\s*|\s+[x-]\s*|\s+)` + amount + counter + `\)?$`)
	countFirst = regexp.MustCompile(`(?i)^` + amount + `\s*[x×]\s+(?P<name>.+)$`)
	thousands  = regexp.MustCompile(`\d,\d{3}$`)
)

// ParsePrizes reads a prize from each line that is not blank.
func ParsePrizes(typed string) (prizes []Prize, _ error) {
	for _, line := range strings.FieldsFunc(typed, func(r rune) bool { return r == '\n' || r == '\r' }) {
		prize, err := parsePrize(prizeBullet.ReplaceAllString(strings.TrimSpace(line), ""))
		if err != nil {
			return nil, err
		}
		prizes = append(prizes, prize)
	}
	return slices.DeleteFunc(prizes, func(p Prize) bool { return p.Name == "" }), nil
}

func parsePrize(line string) (Prize, error) {
	name, count := splitCount(line)
	places, _ := strconv.Atoi(width.Narrow.String(count))
	stake, err := ParseStake(name)
	if err != nil {
		return Prize{}, ErrPrizeName
	}
	return Prize{Name: stake, Places: places}, nil
}

func splitCount(line string) (name, count string) {
	if found := countLast.FindStringSubmatch(line); found != nil && !thousands.MatchString(line) {
		return found[1], found[2]
	}
	if found := countFirst.FindStringSubmatch(line); found != nil {
		return found[2], found[1]
	}
	return line, "1"
}

func (r Room) setPrizes(e Event) (Room, error) {
	if len(e.Prizes) > MaxPrizes {
		return r, ErrPrizes
	}
	return r.changeLedger(!slices.Equal(r.ledger.Prizes, e.Prizes), func(l *Ledger) { l.Prizes = e.Prizes })
}

// Billing is a prize, and how many of its places have been given.
type Billing struct {
	Prize
	Given int
}

// Left is how many places its next round is for.
func (b Billing) Left() int {
	return b.Places - b.Given
}

// billings counts winners and not rounds, so a survival that was called off leaves its prize to be given.
func (r Room) billings() (billings []Billing) {
	given := r.prizesGiven()
	for _, prize := range r.ledger.Prizes {
		billing := Billing{Prize: prize, Given: min(prize.Places, given[prize.Name])}
		billings, given[prize.Name] = append(billings, billing), given[prize.Name]-billing.Given
	}
	return billings
}

func (r Room) prizesGiven() map[string]int {
	given := map[string]int{}
	for _, result := range r.results {
		if result.Prize && result.Redraws == (Win{}) {
			given[result.Stake] += len(result.winners())
		}
	}
	return given
}

// NextPrize returns the place in Prizes of the first that has not been given in full, or -1.
func (s Seen) NextPrize() int {
	return slices.IndexFunc(s.Prizes, func(b Billing) bool { return b.Left() > 0 })
}
