package free

import (
	"io"
	"testing"

	"bridge/domain"
	"bridge/views/board"
	"bridge/views/page"
	"bridge/views/text"
)

// BenchmarkRender draws the fragment of a 20-column board, 11 columns in.
func BenchmarkRender(b *testing.B) {
	bridge, _ := domain.RestoreBridge(20, 0)
	game, _ := domain.NewBridgeGame(bridge).Move(make([]domain.Side, 11)...)
	shown := &page.Page{Text: text.Korean, Screen: &board.Game{OutputView: board.NewOutputView(game), Path: "/", Mode: Free{}}}
	b.ReportAllocs()
	for b.Loop() {
		if err := page.Fragment(shown).Render(b.Context(), io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}
