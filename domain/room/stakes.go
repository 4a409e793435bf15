package room

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"bridge/domain"
)

// Stakes are the host's choices for a round that chooses people. The zero Stakes are the usual ones.
type Stakes struct {
	Winners int    `json:"winners,omitzero"` // 0 stands for 1.
	Stake   string `json:"stake,omitzero"`   // What they play for, as ParseStake returns it.
	Paced   bool   `json:"paced,omitzero"`   // The host closes each column.
	Redraws Win    `json:"redraws,omitzero"` // The place that is drawn again, whose stakes the room fills in.
	Prize   bool   `json:"prize,omitzero"`   // The room sets it, if the stake is on the host's list of prizes.
}

// Places is how many the round is to choose.
func (s Stakes) Places() int {
	return max(1, s.Winners)
}

// StakeOptions are the fields of the start form that give the Stakes.
var StakeOptions = []Option{
	{Name: "winners", Refusal: ErrWinners, Read: readWinners, Write: func(r Round) string { return Cell(r.Winners > 1, r.Winners) }},
	{Name: "stake", Refusal: ErrStake, Read: readStake, Write: func(r Round) string { return r.Stake }},
	{Name: "pace", Refusal: ErrPace, Read: readPace, Write: func(r Round) string { return map[bool]string{true: "host"}[r.Paced] }},
}

func readWinners(typed string, into *Round) error {
	winners, err := strconv.ParseUint(cmp.Or(strings.TrimSpace(norm.NFKC.String(typed)), "1"), 10, 15)
	if err != nil || winners == 0 {
		return ErrWinners
	}
	into.Winners = int(winners)
	return nil
}

func readStake(typed string, into *Round) (err error) {
	into.Stake, err = ParseStake(typed)
	return err
}

func readPace(typed string, into *Round) error {
	if into.Paced = typed == "host"; !into.Paced && typed != "clock" && typed != "" {
		return ErrPace
	}
	return nil
}

// The size of a stake, in characters as a reader counts them, and in bytes.
const (
	MaxStakeLength = 20
	MaxStakeBytes  = 160
)

// ParseStake reads what a round is played for, which may be nothing.
func ParseStake(typed string) (string, error) {
	stake := domain.TidyText(typed)
	if len(stake) > MaxStakeBytes || uniseg.GraphemeClusterCount(stake) > MaxStakeLength {
		return "", ErrStake
	}
	return stake, nil
}
