package text

import "testing"

func TestOnlyOneIsSingular(t *testing.T) {
	for n, want := range map[int]string{0: "0 tries", 1: "1 try", 2: "2 tries", 21: "21 tries"} {
		if got := counting("try", "tries")(n); got != want {
			t.Errorf("%d: got %q, want %q", n, got, want)
		}
	}
}
