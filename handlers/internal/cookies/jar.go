package cookies

import (
	"errors"
	"net/http"

	"github.com/gorilla/sessions"

	"bridge/handlers/internal/seal"
)

const languageName = "bridge_lang"

// Jar is one browser's cookies during one request. What is saved in it is what a later load finds.
type Jar struct {
	store *Store
	w     http.ResponseWriter
	r     *http.Request
	used  []*sessions.Session // One for each cookie that was loaded or saved.
}

// Jar reads cookies from r and sets them on w.
func (s *Store) Jar(w http.ResponseWriter, r *http.Request) *Jar {
	return &Jar{store: s, w: w, r: r}
}

func (j *Jar) open(name string) seal.Opened {
	content, _ := j.session(name).Values[contentKey{}].(seal.Opened)
	return content
}

func (j *Jar) session(name string) *sessions.Session {
	for _, session := range j.used {
		if session.Name() == name {
			return session
		}
	}
	session, _ := j.store.sessions[name].New(j.r, name) // After an error the session is empty.
	j.used = append(j.used, session)
	return session
}

// holds reports whether there is such a cookie, whether or not it opens.
func (j *Jar) holds(name string) bool {
	if session := j.session(name); len(session.Values) > 0 {
		return session.Options.MaxAge > 0
	}
	cookie, err := j.r.Cookie(name)
	return err == nil && cookie.Value != ""
}

func (j *Jar) seal(name string, plain []byte) error {
	return j.set(name, plain, j.store.sessions[name].Options)
}

func (j *Jar) drop(name string) error {
	expired := *j.store.sessions[name].Options
	expired.MaxAge = -1
	return j.set(name, nil, &expired)
}

func (j *Jar) set(name string, plain []byte, options *sessions.Options) error {
	session := j.session(name)
	session.Options = options
	session.Values[contentKey{}] = seal.Opened{Plain: plain}
	return session.Save(j.r, j.w)
}

// Reseal moves every cookie that an older secret sealed to the first one. It keeps the bytes
// as they are, so it is safe even for a version that only a newer replica can read.
func (j *Jar) Reseal() (err error) {
	if len(j.store.settings.Secrets) == 1 {
		return nil
	}
	for _, name := range cookieNames {
		if content := j.open(name); content.Stale {
			err = errors.Join(err, j.seal(name, content.Plain))
		}
	}
	return err
}

// Language returns the remembered language code, if any.
func (j *Jar) Language() string {
	cookie, err := j.r.Cookie(languageName)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// RememberLanguage keeps the code unsealed, since it hides nothing.
func (j *Jar) RememberLanguage(code string) {
	http.SetCookie(j.w, sessions.NewCookie(languageName, code, j.store.settings.options()))
}
