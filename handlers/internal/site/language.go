package site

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

var languages = &web.Languages{Offered: slices.Collect(maps.Keys(text.ByCode)), Unasked: text.Korean.Code, Foreign: text.English.Code}

// language prefers what the player chose, now or before, to what the browser asks for.
func (v *Visit) language() *text.Catalog {
	if chosen, ok := text.ByCode[v.In.Query(languageChoice)]; ok {
		return chosen
	}
	if remembered, ok := text.ByCode[v.Jar.Language()]; ok {
		return remembered
	}
	return text.ByCode[languages.Choose(v.In.AcceptLanguage())]
}

func (v *Visit) rememberLanguage() {
	if v.In.Query(languageChoice) == v.Text.Code {
		v.Jar.RememberLanguage(v.Text.Code)
	}
}

// addressAfterChoosingLanguage keeps a choice out of a browser's history, where Back would make it
// again. A browser that turns out to refuse cookies stays at the address that holds its choice.
func (v *Visit) addressAfterChoosingLanguage() (address string, moved bool) {
	if v.In.Query(languageChoice) != v.Text.Code || !v.In.IsPageLoad() {
		return "", false
	}
	if v.In.HasCookies() {
		return v.In.Address().Without(languageChoice, languageCheck).String(), true
	}
	return v.In.Address().With(languageCheck, "1").String(), v.In.Query(languageCheck) == ""
}

// otherLanguage is the link to this very page in the other language. It is relative, because
// the script may change the page's path under it.
func (v *Visit) otherLanguage() string {
	here := v.In.Address().Without(languageCheck, CookieCheck).With(languageChoice, v.Text.Other().Code)
	if leadsBack(here.Path) && v.In.CameFrom() != paths.Free {
		here = here.With(paths.Back, v.In.CameFrom())
	}
	return "?" + here.Query()
}
