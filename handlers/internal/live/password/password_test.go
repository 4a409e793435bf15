package password

import (
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/unicode/norm"
)

func TestAPasswordIsReadAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		typed, password string
		right           bool
	}{
		{"다리 건너기7", "다리 건너기7", true}, {norm.NFD.String("다리"), "다리", true}, {" 다리\n", "다리", true},
		{"ekfl rjssjrl7", "다리 건너기7", true}, {"다리", "ekfl", true}, {"ａｂ１", "ab1", true},
		{"Rhcrhk ekfr dhorkqt dmlgh zz", "꽃과 닭 왜값 의호 ㅋㅋ", true}, {"glgdPTdj", "힣옜어", true},
		{"달이", "다리", false}, {"EKFL", "다리", false}, {"다", "다리", false}, {"", "다리", false}, {"Secret", "secret", false},
	} {
		if matches(c.typed, c.password) != c.right {
			t.Errorf("%q for %q: want %v", c.typed, c.password, c.right)
		}
	}
}

func TestGuessesAreSlowedAndRightPasswordsAreNot(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		gate := NewGate()
		for _, c := range []struct {
			typed string
			times int
			want  error
			takes time.Duration
		}{{"right", 100, nil, 0}, {"wrong", 63, ErrWrong, time.Minute}, {"right", 5, nil, time.Second}} {
			began := time.Now()
			for range c.times {
				if err := gate.Check("10.0.0.1", c.typed, "right"); !errors.Is(err, c.want) {
					t.Fatalf("%s: %v", c.typed, err)
				}
			}
			if took := time.Since(began).Round(time.Millisecond); took != c.takes {
				t.Errorf("%d × %s took %v, want %v", c.times, c.typed, took, c.takes)
			}
		}
	})
}

func TestGuessingInParallelGainsNothing(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		gate, verdicts := NewGate(), make(chan error, 2000)
		for i := range cap(verdicts) {
			go func() { verdicts <- gate.Check(fmt.Sprint("client ", i), "wrong", "right") }()
			synctest.Wait()
		}
		if err := gate.Check("another", "right", "right"); !errors.Is(err, ErrGuessing) {
			t.Errorf("a full queue told a right password from a wrong one: %v", err)
		}
		judged := 0
		for range cap(verdicts) {
			if errors.Is(<-verdicts, ErrWrong) {
				judged++
			}
		}
		if want := queues * (freeGuesses + 3); judged != want {
			t.Errorf("%d guesses were judged, want %d", judged, want)
		}
	})
}
