package widget

import (
	"errors"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/a-h/templ"
)

func expect(t *testing.T, component templ.Component, want string) {
	t.Helper()
	var got strings.Builder
	if err := component.Render(t.Context(), &got); err != nil || got.String() != want {
		t.Errorf("got %q, %v; want %q", got.String(), err, want)
	}
}

func TestAFailureToDrawIsPassedOn(t *testing.T) {
	failure := errors.New("out of ink")
	if err := Draw(templ.Raw("", failure)).Render(t.Context(), &strings.Builder{}); !errors.Is(err, failure) {
		t.Errorf("got %v, want %v", err, failure)
	}
}

func TestWhatIsDrawnOnceIsRightForEachOfManyAskingAtOnce(t *testing.T) {
	number := DrawnOnce(func(n int) templ.Component { return templ.Raw(strconv.Itoa(n)) })
	var asking sync.WaitGroup
	for n := range 200 {
		asking.Go(func() { expect(t, number(n%50), strconv.Itoa(n%50)) })
	}
	asking.Wait()
}
