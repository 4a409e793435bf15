// Package store keeps each player's state with the player. It is the only importer of gorilla.
package store

import (
	"errors"
	"net/http"

	"github.com/gorilla/sessions"

	"bridge/domain"
	"bridge/handlers/internal/format"
)

const (
	// maxAge is the 400 days at which browsers cap a cookie's life.
	maxAge       = 400 * 24 * 60 * 60
	languageName = "bridge_lang"
)

// Settings says how values are sealed and sent.
type Settings struct {
	Secrets []string
	Secure  bool // A browser drops Secure cookies on plain http, so this is for https alone.
}

func (s Settings) options() *sessions.Options {
	return &sessions.Options{Path: "/", MaxAge: maxAge, HttpOnly: true, Secure: s.Secure, SameSite: http.SameSiteLaxMode}
}

// Store has one field for each thing that a player keeps.
type Store struct {
	Free, Daily, Challenge, Party *Cookie[domain.Match]
	Records                       *Cookie[domain.Ledger]
	Link                          Token[domain.Challenge]
	Code                          Token[domain.Records]

	settings Settings
}

// New names the cookies. Keys are derived from the names, so a name is part of its format.
func New(settings Settings) *Store {
	return &Store{
		Free:      newCookie(settings, "bridge_free", format.Match),
		Daily:     newCookie(settings, "bridge_daily", format.Match),
		Challenge: newCookie(settings, "bridge_challenge", format.ChallengeMatch),
		Party:     newCookie(settings, "bridge_party", format.Party),
		Records:   newCookie(settings, "bridge_records", format.Ledger),
		Link:      newToken(settings, "challenge", format.Challenge),
		Code:      newToken(settings, "records", format.Records),
		settings:  settings,
	}
}

// Reseal moves every cookie that an older secret sealed to the first one.
func (s *Store) Reseal(w http.ResponseWriter, r *http.Request) error {
	if len(s.settings.Secrets) == 1 {
		return nil
	}
	return errors.Join(
		s.Free.reseal(w, r), s.Daily.reseal(w, r), s.Challenge.reseal(w, r), s.Party.reseal(w, r),
		s.Records.reseal(w, r),
	)
}

// Language returns the remembered language code, if any.
func (s *Store) Language(r *http.Request) string {
	cookie, err := r.Cookie(languageName)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// RememberLanguage keeps the code unsealed, since it hides nothing.
func (s *Store) RememberLanguage(w http.ResponseWriter, code string) {
	http.SetCookie(w, sessions.NewCookie(languageName, code, s.settings.options()))
}
