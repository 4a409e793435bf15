package views

import (
	"bytes"
	"testing"

	"bridge/domain"
	"bridge/views/text"
)

// BenchmarkRender draws the fragment of a 20-column board, 11 columns in.
func BenchmarkRender(b *testing.B) {
	game := &Game{OutputView: viewAfter(b, 0, make([]domain.Side, 11)...), Path: "/", Mode: Free{}}
	page := &Page{Text: text.Korean, Screen: game}
	var html bytes.Buffer
	b.ReportAllocs()
	for b.Loop() {
		html.Reset()
		if err := Fragment(page).Render(b.Context(), &html); err != nil {
			b.Fatal(err)
		}
	}
}
