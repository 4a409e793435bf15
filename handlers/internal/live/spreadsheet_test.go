package live

import (
	"strings"
	"testing"
)

func TestWhatASpreadsheetWouldConvertIsMarkedAsText(t *testing.T) {
	t.Parallel()
	const converted = "=1+1|+82|-_-|@me|＝A1|0312|３１２|123456789012|3-12|3/12|2026.3.12|1e5|12E-3|1,000|50%|$5|₩500|(5)|1 1/2|3:12|3 PM|3pm|3 a|" +
		"Mar 12|12-Mar|MAY5|June 2026|3월 12일|3시 12분|오후 3:00|TRUE|false|#N/A|#REF!|#DIV/0!|#NAME?"
	for name := range strings.SplitSeq(converted, "|") {
		if got := asText(name); got != "'"+name {
			t.Errorf("%q is written as %q", name, got)
		}
	}
	for name := range strings.SplitSeq("철수|7|12|0|20301|a;b|20301김철수|3학년2반|May|일월|R2|p1|e5|1a|Mark 2|Sam 3|true love|#1|a=b|(^^)|...", "|") {
		if got := asText(name); got != name {
			t.Errorf("%q is written as %q", name, got)
		}
	}
}

func TestNoPartOfANameIsAFormulaWhereCellsEndAtSemicolons(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{"a;=1+1": "a;'=1+1", `a; "+1;@b`: `a; "'+1;'@b`, "=1;-2": "'=1;'-2", ";;＝A1": ";;'＝A1"} {
		if got := asText(name); got != want {
			t.Errorf("%q is written as %q, want %q", name, got, want)
		}
	}
}
