package handlers

import (
	"strings"

	"golang.org/x/text/language"

	"bridge/views/text"
)

// maxLanguages bounds the work that one header can ask for.
const maxLanguages = 32

// language prefers what the player chose, now or before, to what the browser asks for.
func (v *visit) language() *text.Catalog {
	if chosen, ok := text.ByCode[v.in.Query("lang")]; ok {
		return chosen
	}
	if remembered, ok := text.ByCode[v.store.Language(v.r)]; ok {
		return remembered
	}
	return negotiate(v.in.AcceptLanguage())
}

func (v *visit) rememberLanguage() {
	if v.in.Query("lang") == v.text.Code {
		v.store.RememberLanguage(v.w, v.text.Code)
	}
}

// negotiate gives Korean when there is no header, and English when it names neither language.
func negotiate(header string) *text.Catalog {
	if strings.TrimSpace(header) == "" {
		return text.Korean
	}
	return mostWanted(strings.SplitN(header, ",", maxLanguages))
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
