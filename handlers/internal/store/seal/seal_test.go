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

func TestASecretOpensWithOrWithoutAByteOrderMark(t *testing.T) {
	marked := byteOrderMark + older
	for _, change := range []struct{ before, after []string }{
		{[]string{older}, []string{marked}},
		{[]string{marked}, []string{older}},
		{[]string{older}, []string{byteOrderMark + " " + older}},
		{[]string{marked}, []string{byteOrderMark + newer, older}},
	} {
		got, err := NewBox(change.after, "test").Open(NewBox(change.before, "test").Seal([]byte("a")))
		if err != nil || string(got.Plain) != "a" {
			t.Errorf("sealed by %q and opened by %q: %q, %v", change.before, change.after, got.Plain, err)
		}
	}
}

func TestAMarkedSecretSealsAsReleased(t *testing.T) {
	const released = "euU11M6UgEPC8tltb-qVQkO-c7lTmTb7pEu-1MMU9mhJUdOJ3wSk5r0"
	if got := NewBox([]string{byteOrderMark + older}, "test").SealStable([]byte("a")); got != released {
		t.Errorf("sealed as %s, want %s", got, released)
	}
}
