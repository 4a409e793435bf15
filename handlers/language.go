package handlers

import (
	"maps"
	"slices"

	"bridge/handlers/internal/web"
	"bridge/views/text"
)

func newLanguages() *web.Languages {
	return &web.Languages{Offered: slices.Collect(maps.Keys(text.ByCode)), Unasked: text.Korean.Code, Foreign: text.English.Code}
}

// language prefers what the player chose, now or before, to what the browser asks for.
func (v *visit) language() *text.Catalog {
	if chosen, ok := text.ByCode[v.in.Query("lang")]; ok {
		return chosen
	}
	if remembered, ok := text.ByCode[v.jar.Language()]; ok {
		return remembered
	}
	return text.ByCode[v.languages.Choose(v.in.AcceptLanguage())]
}

func (v *visit) rememberLanguage() {
	if v.in.Query("lang") == v.text.Code {
		v.jar.RememberLanguage(v.text.Code)
	}
}
