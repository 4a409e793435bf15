package seal

import (
	"errors"
	"strings"
	"testing"
)

var older, newer = strings.Repeat("o", 32), strings.Repeat("n", 32)

func TestTheFirstSecretSealsAndAllOpen(t *testing.T) {
	before, during := NewBox([]string{older}, "test"), NewBox([]string{newer, older}, "test")
	if got, err := during.Open(before.Seal([]byte("a"))); err != nil || string(got.Plain) != "a" || !got.Stale {
		t.Errorf("an old value opened as %+v, %v", got, err)
	}
	sealed := during.Seal([]byte("b"))
	if got, err := during.Open(sealed); err != nil || string(got.Plain) != "b" || got.Stale {
		t.Errorf("a new value opened as %+v, %v", got, err)
	}
	if _, err := before.Open(sealed); !errors.Is(err, ErrBroken) {
		t.Errorf("the old secret alone opened a new value: %v", err)
	}
}

func TestAValueOpensOnlyForItsPurpose(t *testing.T) {
	sealed := NewBox([]string{older}, "one").Seal([]byte("a"))
	if _, err := NewBox([]string{older}, "two").Open(sealed); !errors.Is(err, ErrBroken) {
		t.Errorf("got %v", err)
	}
}

func TestEveryCutAndEveryChangeIsRefused(t *testing.T) {
	box := NewBox([]string{older}, "test")
	sealed := box.Seal([]byte("a"))
	for i := range sealed {
		for _, damaged := range []string{sealed[:i], sealed[:i] + string(sealed[i]+1) + sealed[i+1:]} {
			if _, err := box.Open(damaged); !errors.Is(err, ErrBroken) {
				t.Errorf("%q opened", damaged)
			}
		}
	}
}

func TestEqualValuesLookDifferent(t *testing.T) {
	box := NewBox([]string{older}, "test")
	if first, second := box.Seal([]byte("a")), box.Seal([]byte("a")); first == second {
		t.Error("two seals of one value are equal, which would show that two bridges are")
	}
}

func FuzzOpen(f *testing.F) {
	box := NewBox([]string{newer, older}, "test")
	genuine := box.SealStable([]byte("a"))
	for _, text := range []string{"", genuine, genuine + "\n", genuine[:32], genuine + "="} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := box.Open(text); (err == nil) != (text == genuine) {
			t.Fatalf("%q: %v", text, err)
		}
	})
}
