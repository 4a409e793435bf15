package web

import "testing"

// BenchmarkLanguage shows what the table of recent headers saves on every request.
func BenchmarkLanguage(b *testing.B) {
	languages := &Languages{Offered: []string{"ko", "en"}}
	for name, choose := range map[string]func(string) string{"cached": languages.Choose, "parsed": languages.negotiate} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				choose("ko-KR,ko;q=0.9,en-US;q=0.8,en;q=0.7")
			}
		})
	}
}
