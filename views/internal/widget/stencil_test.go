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

func TestTextInAHoleStaysText(t *testing.T) {
	stencil := Cut(templ.Raw(`<p title="` + Hole + `">` + Hole + `</p>`))
	expect(t, stencil.Fill(Text(`"><b>`), Text("a"+Hole+"&")), `<p title="&#34;&gt;&lt;b&gt;">a`+Hole+`&amp;</p>`)
}

func TestAStencilTakesAnyNumberOfParts(t *testing.T) {
	stencil := Cut(templ.Raw("[" + strings.Repeat(Hole+",", 6)))
	numbers := Each("#", []int{1, 2}, func(mark string, n int) templ.Component { return Text(mark + strconv.Itoa(n)) })
	expect(t, stencil.Fill(Text("a"), Text("b"), Text("c"), Text("d"), Text("e"), numbers), "[a,b,c,d,e,#1#2,")
}

func TestAFailureInAStencilOrAPartIsPassedOn(t *testing.T) {
	failure := errors.New("out of ink")
	broken, sound := templ.Raw("", failure), Cut(templ.Raw(Hole+Hole))
	for _, component := range []templ.Component{Draw(broken), Cut(broken).Fill(Text("a")), sound.Fill(broken, Text("a"))} {
		if err := component.Render(t.Context(), &strings.Builder{}); !errors.Is(err, failure) {
			t.Errorf("got %v, want %v", err, failure)
		}
	}
}

func TestWhatIsDrawnOnceIsRightForEachOfManyAskingAtOnce(t *testing.T) {
	number := DrawnOnce(func(n int) templ.Component { return Text(strconv.Itoa(n)) })
	var asking sync.WaitGroup
	for n := range 200 {
		asking.Go(func() { expect(t, number(n%50), strconv.Itoa(n%50)) })
	}
	asking.Wait()
}
