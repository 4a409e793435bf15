// Package store keeps each player's state with the player. It is the only importer of gorilla.
//
// A cookie or token is declared once, as a package-level variable beside the code that uses it.
// That registers it, so no list has to be kept of what needs a key or must be resealed.
package store

import (
	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"

	"bridge/handlers/internal/store/seal"
)

// maxAge is the 400 days at which browsers cap a cookie's life.
const maxAge = 400 * 24 * 60 * 60

// Only the initialisation of packages writes to these.
var (
	lasting    = map[string]bool{} // It has the name of every cookie.
	refreshers []func(*Jar) error
	tokenNames []string
)

// Settings says how values are sealed and sent.
type Settings struct {
	Secrets []string
	Secure  bool // A browser drops Secure cookies on plain http, so this is for https alone.
}

// Store holds one site's keys for everything that is registered.
type Store struct {
	settings Settings
	sessions map[string]*sessions.CookieStore
	tokens   map[string]seal.Box
}

// NewStore derives the keys from the names, so a name is part of its format.
func NewStore(settings Settings) *Store {
	s := &Store{settings: settings, sessions: map[string]*sessions.CookieStore{}, tokens: map[string]seal.Box{}}
	for name := range lasting {
		codecs := []securecookie.Codec{codec{box: seal.NewBox(settings.Secrets, "cookie/"+name)}}
		s.sessions[name] = &sessions.CookieStore{Codecs: codecs}
	}
	for _, name := range tokenNames {
		s.tokens[name] = seal.NewBox(settings.Secrets, "token/"+name)
	}
	return s
}

// contentKey is the one key of a session's values; it maps to a seal.Opened.
type contentKey struct{}

// codec stands in for gorilla's own, whose gob encoding is slow, gives away the bridge
// through the cookie's length, and expires values by the clock.
type codec struct {
	box seal.Box
}

func (c codec) Encode(_ string, session any) (string, error) {
	return c.box.Seal(session.(map[any]any)[contentKey{}].(seal.Opened).Plain), nil
}

func (c codec) Decode(_, sealed string, session any) (err error) {
	values := *session.(*map[any]any)
	values[contentKey{}], err = c.box.Open(sealed)
	return err
}
