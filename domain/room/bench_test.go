package room_test

import (
	"fmt"
	"testing"

	"bridge/domain"
	"bridge/domain/room"
)

// BenchmarkAMove is the rules' share of a post: the event is tried and then folded, and the reply counts the field.
func BenchmarkAMove(b *testing.B) {
	for _, racers := range []int{30, room.MaxPlayers} {
		s := presented(&testing.T{}, crowd(racers)).start(room.Race).wait(room.CountdownTime).run("p7", "O")
		move := s.byPlayer("p7", room.Move, domain.Up)
		b.Run(fmt.Sprint(racers), func(b *testing.B) {
			for b.Loop() {
				_, _ = s.Apply(move)
				next, _ := s.Apply(move)
				next.Field()
			}
		})
	}
}
