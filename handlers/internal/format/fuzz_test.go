package format

import (
	"bytes"
	"reflect"
	"testing"

	"bridge/domain"
)

// fuzz feeds a decoder what it would see after unsealing. What it accepts must survive being stored again.
func fuzz[T any](f *testing.F, format Format[T], seed T, use func(T)) {
	whole := format.Encode(seed)
	for _, data := range [][]byte{nil, whole, whole[:len(whole)/2], append([]byte{version1}, bytes.Repeat([]byte{0xff}, len(whole)-1)...)} {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		value, err := format.Decode(data)
		if err != nil {
			return
		}
		if again, err := format.Decode(format.Encode(value)); err != nil || !reflect.DeepEqual(again, value) {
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
		match = match.After(game)
		game.Steps()
		match.Party.Ranking()
		domain.Luck{Length: game.Length(), Unlucky: game.Falls().Unlucky}.ChanceOfWorse()
		domain.Ledger{}.Count(match)
	}
}

func countOn(ledger domain.Ledger) {
	match := seedMatch()
	match.Game, _ = match.Game.Quit()
	ledger.Count(match)
}

func FuzzMatch(f *testing.F) {
	fuzz(f, Match, seedMatch(), playOn)
}

func FuzzChallengeMatch(f *testing.F) {
	fuzz(f, ChallengeMatch, seedMatch(), playOn)
}

func FuzzChallenge(f *testing.F) {
	fuzz(f, Challenge, seedMatch().StartedFrom(), func(challenge domain.Challenge) { playOn(challenge.Start()) })
}

func FuzzParty(f *testing.F) {
	match := seedMatch()
	match.Party = domain.NewParty([]string{"철수", "b"})
	fuzz(f, Party, match, playOn)
}

func FuzzRecords(f *testing.F) {
	fuzz(f, Records, domain.Records{Games: 1}, func(records domain.Records) { countOn(domain.Ledger{Records: records}) })
}

func FuzzLedger(f *testing.F) {
	fuzz(f, Ledger, domain.Ledger{}, countOn)
}

func FuzzSeat(f *testing.F) {
	fuzz(f, Seat, SeatHolder{Identity: [16]byte{1}, Room: [8]byte([]byte("48210937")), Since: 1}, func(SeatHolder) {})
}

func FuzzNickname(f *testing.F) {
	fuzz(f, Nickname, "지민", func(name string) { domain.NameKey(name) })
}
