package room_test

import (
	"fmt"
	"testing"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/course"
	"bridge/domain/room/race"
)

// BenchmarkAMove is the rules' share of a post: the event is tried and then folded, and the reply is drawn from what its sender sees.
func BenchmarkAMove(b *testing.B) {
	for _, racers := range []int{30, room.MaxPlayers} {
		s := class(&testing.T{}, crowd(racers)).start(race.Kind).wait(course.CountdownTime).run("p7", "O")
		move := s.byPlayer("p7", room.Move, domain.Up)
		b.Run(fmt.Sprint(racers), func(b *testing.B) {
			for b.Loop() {
				_, _ = s.Apply(move)
				next, _ := s.Apply(move)
				next.SeenBy(room.Viewer{ID: id("p7")})
			}
		})
	}
}
