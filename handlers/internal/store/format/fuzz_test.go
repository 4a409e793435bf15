package format

import (
	"bytes"
	"testing"

	"bridge/domain"
	"bridge/domain/party"
	"bridge/domain/records"
)

// fuzz feeds a decoder what it would see after unsealing. What it accepts must survive being stored again.
func fuzz[T any](f *testing.F, format Format[T], seed T, use func(T)) {
	whole := format.Encode(seed)
	for _, data := range [][]byte{nil, whole, whole[:len(whole)/2], append([]byte{whole[0]}, bytes.Repeat([]byte{0xff}, len(whole)-1)...)} {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		value, err := format.Decode(data)
		if err != nil {
			return
		}
		if again, err := format.Decode(format.Encode(value)); err != nil || !bytes.Equal(format.Encode(again), format.Encode(value)) {
			t.Fatalf("%+v came back as %+v, %v", value, again, err)
		}
		use(value)
	})
}

func seedMatch() domain.Match {
	bridge, _ := domain.RestoreBridge(5, 0b01001)
	match := domain.NewMatch(1, bridge)
	match.Game, _ = match.Game.Move(domain.Up, domain.Up)
	return match
}

// playOn does all that the handlers would do with a loaded match, none of which may panic.
func playOn(match domain.Match) {
	for _, side := range []domain.Side{domain.Up, domain.Down, domain.Down} {
		game, _ := match.Game.Retry()
		game, _ = game.Move(side)
		match.Game = game
		game.Steps()
		domain.Luck{Length: game.Length(), Unlucky: game.Falls().Unlucky}.ChanceOfWorse()
		records.History{}.Count(match, 20812)
	}
}

func countOn(history records.History) {
	match := seedMatch()
	match.Game, _ = match.Game.Quit()
	history = history.Merge(varied()).Count(match, 20812)
	history.Calendar.Streak(20812)
	history.Shares.Total()
}

func FuzzMatch(f *testing.F) {
	fuzz(f, Match, seedMatch(), playOn)
}

func FuzzSeat(f *testing.F) {
	fuzz(f, Seat, SeatHolder{Identity: [16]byte{1}, Room: [8]byte([]byte("48210937")), Since: 1}, func(SeatHolder) {})
}

func FuzzNickname(f *testing.F) {
	fuzz(f, Nickname, "지민", func(name string) { domain.NameKey(name) })
}

func FuzzParty(f *testing.F) {
	fuzz(f, Party, party.New(seedMatch(), party.List{Names: []string{"철수", "b"}}, nil), func(p party.Party) {
		playOn(p.Match)
		p.After(p.Game, 0).Ranking()
		p.At(1).Walkers()
		p.List().Other()
	})
}
