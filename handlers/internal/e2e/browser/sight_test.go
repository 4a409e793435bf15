//go:build e2e

package browser

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

// obscured is true of an element that is partly outside the window, or has something else on top of it.
const obscured = `(element => {
	const box = element.getBoundingClientRect(), middle = box.left + box.width / 2;
	const outside = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
	return outside || ![box.top + 2, box.bottom - 2].every(y => element.contains(document.elementFromPoint(middle, y)));
})`

// expectWholeInView waits until all of each selector's first visible element can be seen without scrolling.
func (b *tab) expectWholeInView(selectors ...string) *tab {
	b.t.Helper()
	for _, selector := range selectors {
		b.expect(fmt.Sprintf(`%s([...document.querySelectorAll(%q)].find(part => part.checkVisibility()))`, obscured, selector), "false")
	}
	return b.expect(scrollsSideways, "false")
}

// withoutScript turns off the page's own script from the next page on. The test's expressions still run.
func (b *tab) withoutScript() *tab {
	b.must(proto.EmulationSetScriptExecutionDisabled{Value: true}.Call(b))
	return b
}

func TestACoveredElementIsNotInView(t *testing.T) {
	b, _ := open(t, "U")
	b.visit("/").expectWholeInView("#start").click("#modes summary").expect(obscured+`($("#start"))`, "true")
}
