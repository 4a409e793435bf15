package web

import (
	"hash/maphash"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/text/language"
)

// maxLanguageHeader bounds the work and the memory that one header can ask for.
const maxLanguageHeader = 512

// Languages picks a language code by Accept-Language.
type Languages struct {
	Offered []string
	Unasked string // For a request with no such header.
	Foreign string // For a header that names none of those offered.

	// Parsing a header costs a fifth of a move, and browsers send few different ones.
	// The table of recent ones is fixed, so it cannot grow.
	recent [256]atomic.Pointer[negotiated]
}

type negotiated struct {
	header, code string
}

var headerSeed = maphash.MakeSeed()

// Choose returns the code that an Accept-Language header comes to.
func (l *Languages) Choose(header string) string {
	header = header[:min(len(header), maxLanguageHeader)]
	slot := &l.recent[maphash.String(headerSeed, header)%uint64(len(l.recent))]
	known := slot.Load()
	if known == nil || known.header != header {
		known = &negotiated{header: strings.Clone(header), code: l.negotiate(header)}
		slot.Store(known)
	}
	return known.code
}

// negotiate weighs each entry on its own, so that a malformed one does not hide the rest.
func (l *Languages) negotiate(header string) string {
	if strings.TrimSpace(header) == "" {
		return l.Unasked
	}
	best, bestWeight := l.Foreign, float32(0)
	for entry := range strings.SplitSeq(header, ",") {
		if code, weight := weigh(entry); slices.Contains(l.Offered, code) && weight > bestWeight {
			best, bestWeight = code, weight
		}
	}
	return best
}

func weigh(entry string) (code string, weight float32) {
	tags, weights, err := language.ParseAcceptLanguage(entry)
	if err != nil || len(tags) != 1 {
		return "", 0
	}
	base, _, _ := tags[0].Raw()
	return base.String(), weights[0]
}
