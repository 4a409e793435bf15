package handlers

import (
	"maps"
	"slices"

	"bridge/handlers/internal/web"
	"bridge/views/paths"
	"bridge/views/text"
)

const (
	languageChoice = "lang"
	// languageCheck marks the redirect after a choice that is the browser's first cookie.
	languageCheck = "lang-check"
)

func newLanguages() *web.Languages {
	return &web.Languages{Offered: slices.Collect(maps.Keys(text.ByCode)), Unasked: text.Korean.Code, Foreign: text.English.Code}
}

// language prefers what the player chose, now or before, to what the browser asks for.
func (v *visit) language() *text.Catalog {
	if chosen, ok := text.ByCode[v.in.Query(languageChoice)]; ok {
		return chosen
	}
	if remembered, ok := text.ByCode[v.jar.Language()]; ok {
		return remembered
	}
	return text.ByCode[v.languages.Choose(v.in.AcceptLanguage())]
}

func (v *visit) rememberLanguage() {
	if v.in.Query(languageChoice) == v.text.Code {
		v.jar.RememberLanguage(v.text.Code)
	}
}

// addressAfterChoosingLanguage keeps a choice out of a browser's history, where Back would make it
// again. A browser that turns out to refuse cookies stays at the address that holds its choice.
func (v *visit) addressAfterChoosingLanguage() (address string, moved bool) {
	if v.in.Query(languageChoice) != v.text.Code || !v.in.IsPageLoad() {
		return "", false
	}
	if v.in.HasCookies() {
		return v.in.Address().Without(languageChoice, languageCheck).String(), true
	}
	return v.in.Address().With(languageCheck, "1").String(), v.in.Query(languageCheck) == ""
}

// otherLanguage is the link to this very page in the other language. It is relative, because
// the script may change the page's path under it.
func (v *visit) otherLanguage() string {
	here := v.in.Address().Without(languageCheck, cookieCheck).With(languageChoice, v.text.Other().Code)
	if back := v.in.CameFrom(); leadsBack(here) && back != paths.Free {
		here = here.With(paths.Back, back)
	}
	return "?" + here.Query()
}
