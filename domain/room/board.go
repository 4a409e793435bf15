package room

import (
	"slices"

	"bridge/domain"
)

// Topic is what the big screen is about between rounds.
type Topic uint8

// The values are stored in the log: add to them, never renumber.
const (
	TopicRound  Topic = iota // The lobby, or the round just played.
	TopicTotals              // With the chart of the room's luck.
	TopicChance
	TopicReview // Of the latest round, if its kind is Reviewed.
	TopicPrize  // The next one.
	TopicWinners
	TopicSigns // Of the puzzle.
)

var topicNames = []string{
	TopicRound: "round", TopicTotals: "totals", TopicChance: "chance", TopicReview: "review", TopicPrize: "prize", TopicWinners: "winners",
	TopicSigns: "signs",
}

// MaxStep is how far a host can go into a topic, or down an order.
const MaxStep = 999

// Board is what the host has put on the big screen. Each new phase clears it.
type Board struct {
	Topic Topic `json:"topic"`
	Step  int   `json:"step,omitzero"` // How much of it is uncovered, from 0.
}

// ParseTopic reads exactly a topic's name, such as "totals".
func ParseTopic(typed string) (Topic, error) {
	if i := slices.Index(topicNames, typed); i >= 0 {
		return Topic(i), nil
	}
	return TopicRound, ErrBoard
}

// String returns what ParseTopic reads.
func (t Topic) String() string {
	return topicNames[t]
}

// Valid reports whether this version knows such a board.
func (b Board) Valid() bool {
	return int(b.Topic) < len(topicNames) && 0 <= b.Step && b.Step <= MaxStep
}

func (r Room) show(e Event) (Room, error) {
	switch {
	case !e.Board.Valid():
		return r, ErrBoard
	case e.Board.Topic == TopicReview && (r.play == nil || !r.round.Kind.Reviewed):
		return r, domain.ErrNotNow
	case e.Board == r.board:
		return r, nil
	}
	r.board = e.Board
	return r.revised(), nil
}
