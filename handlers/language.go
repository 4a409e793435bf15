package handlers

import (
	"hash/maphash"
	"strings"
	"sync/atomic"

	"golang.org/x/text/language"

	"bridge/views/text"
)

// maxLanguageHeader bounds the work and the memory that one header can ask for.
const maxLanguageHeader = 512

// language prefers what the player chose, now or before, to what the browser asks for.
func (v *visit) language() *text.Catalog {
	if chosen, ok := text.ByCode[v.in.Query("lang")]; ok {
		return chosen
	}
	if remembered, ok := text.ByCode[v.store.Language(v.r)]; ok {
		return remembered
	}
	return v.languages.choose(v.in.AcceptLanguage())
}

func (v *visit) rememberLanguage() {
	if v.in.Query("lang") == v.text.Code {
		v.store.RememberLanguage(v.w, v.text.Code)
	}
}

// recentLanguages remembers what recent Accept-Language headers came to: parsing one costs a
// fifth of a move, and browsers send few different ones. It is a fixed table, so it cannot grow.
type recentLanguages [256]atomic.Pointer[negotiated]

type negotiated struct {
	header  string
	catalog *text.Catalog
}

var headerSeed = maphash.MakeSeed()

func (r *recentLanguages) choose(header string) *text.Catalog {
	header = header[:min(len(header), maxLanguageHeader)]
	slot := &r[maphash.String(headerSeed, header)%uint64(len(r))]
	known := slot.Load()
	if known == nil || known.header != header {
		known = &negotiated{header: strings.Clone(header), catalog: negotiate(header)}
		slot.Store(known)
	}
	return known.catalog
}

// negotiate gives Korean when there is no header, and English when it names neither language.
func negotiate(header string) *text.Catalog {
	if strings.TrimSpace(header) == "" {
		return text.Korean
	}
	return mostWanted(strings.Split(header, ","))
}

// mostWanted weighs each entry on its own, so that a malformed one does not hide the rest.
func mostWanted(entries []string) *text.Catalog {
	best, bestWeight := text.English, float32(0)
	for _, entry := range entries {
		if catalog, weight := weigh(entry); catalog != nil && weight > bestWeight {
			best, bestWeight = catalog, weight
		}
	}
	return best
}

func weigh(entry string) (*text.Catalog, float32) {
	tags, weights, err := language.ParseAcceptLanguage(entry)
	if err != nil || len(tags) != 1 {
		return nil, 0
	}
	base, _, _ := tags[0].Raw()
	return text.ByCode[base.String()], weights[0]
}
