package store

import (
	"net/http"
	"sync"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"

	"bridge/handlers/internal/format"
	"bridge/handlers/internal/seal"
)

// Cookie is a sealed cookie session that holds one T.
type Cookie[T any] struct {
	name     string
	format   format.Format[T]
	sessions *sessions.CookieStore
	spare    sync.Pool // Sessions to save with, since the map in each is costly to make.
}

func newCookie[T any](settings Settings, name string, stored format.Format[T]) *Cookie[T] {
	codecs := []securecookie.Codec{codec{box: seal.NewBox(settings.Secrets, "cookie/"+name)}}
	store := &sessions.CookieStore{Codecs: codecs, Options: settings.options()}
	cookie := &Cookie[T]{name: name, format: stored, sessions: store}
	cookie.spare.New = func() any { return sessions.NewSession(store, name) }
	return cookie
}

// Load returns the zero T when the cookie is missing or unreadable.
func (c *Cookie[T]) Load(r *http.Request) (none T) {
	value, err := c.format.Decode(c.open(r).Plain)
	if err != nil {
		return none
	}
	return value
}

// Save must come before the reply's body.
func (c *Cookie[T]) Save(w http.ResponseWriter, r *http.Request, value T) error {
	return c.seal(w, r, c.format.Encode(value))
}

func (c *Cookie[T]) open(r *http.Request) seal.Opened {
	session, _ := c.sessions.New(r, c.name) // After an error the session is empty.
	content, _ := session.Values[contentKey{}].(seal.Opened)
	return content
}

func (c *Cookie[T]) seal(w http.ResponseWriter, r *http.Request, plain []byte) error {
	session := c.spare.Get().(*sessions.Session)
	defer c.spare.Put(session)
	session.Options = c.sessions.Options
	session.Values[contentKey{}] = seal.Opened{Plain: plain}
	return session.Save(r, w)
}

// reseal moves the cookie to the first secret. It keeps the bytes as they are, so it is safe
// even for a version that only a newer replica can read.
func (c *Cookie[T]) reseal(w http.ResponseWriter, r *http.Request) error {
	content := c.open(r)
	if !content.Stale {
		return nil
	}
	return c.seal(w, r, content.Plain)
}
