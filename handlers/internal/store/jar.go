package store

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"

	"bridge/handlers/internal/store/seal"
)

const languageName = "bridge_lang"

// Jar is one browser's cookies during one request. What is saved in it is what a later load finds.
//
// A cookie that does not open belongs to another secret, such as that of a second server on the same
// machine. It is never written over: the value takes the next free place, NAME.2, NAME.3 and so on.
type Jar struct {
	store  *Store
	w      http.ResponseWriter
	r      *http.Request
	places []*place // Nil until the request's have been read.
}

// place is one cookie in the browser.
type place struct {
	name, sealed string
	size         int // What it takes of a request.
	store        *sessions.CookieStore
	session      *sessions.Session // Nil until it is first opened.
}

// Jar reads cookies from r and sets them on w.
func (s *Store) Jar(w http.ResponseWriter, r *http.Request) *Jar {
	return &Jar{store: s, w: w, r: r}
}

func (j *Jar) held() []*place {
	if j.places == nil {
		j.places = j.requested()
	}
	return j.places
}

func (j *Jar) requested() []*place {
	places := []*place{}
	for _, cookie := range j.r.Cookies() {
		if store := j.store.sessions[ownerOf(cookie.Name)]; store != nil && cookie.Value != "" && len(places) < mostPlaces {
			places = append(places, &place{name: cookie.Name, sealed: cookie.Value, size: sizeOf(cookie.Name, len(cookie.Value)), store: store})
		}
	}
	return places
}

func ownerOf(place string) string {
	owner, _, _ := strings.Cut(place, ".")
	return owner
}

// content has no bytes if the place does not open.
func (p *place) content() seal.Opened {
	if p.session == nil {
		p.session = sessions.NewSession(p.store, p.name)
		_ = securecookie.DecodeMulti(p.name, p.sealed, &p.session.Values, p.store.Codecs...)
	}
	content, _ := p.session.Values[contentKey{}].(seal.Opened)
	return content
}

func (p *place) opens() bool {
	return len(p.content().Plain) > 0
}

func (j *Jar) opened(owners ...string) (places []*place) {
	for _, place := range j.held() {
		if slices.Contains(owners, ownerOf(place.name)) && place.opens() {
			places = append(places, place)
		}
	}
	return places
}

func (j *Jar) content(owner string) []byte {
	if places := j.opened(owner); len(places) > 0 {
		return places[0].content().Plain
	}
	return nil
}

// placeFor is the owner's first place that opens, or else a new one.
func (j *Jar) placeFor(owner string) *place {
	if places := j.opened(owner); len(places) > 0 {
		return places[0]
	}
	free := &place{name: owner, store: j.store.sessions[owner]}
	for n := 2; slices.ContainsFunc(j.places, func(p *place) bool { return p.name == free.name }); n++ {
		free.name = owner + "." + strconv.Itoa(n)
	}
	j.places = append(j.places, free)
	return free
}

func (j *Jar) seal(p *place, plain []byte) error {
	p.session, p.size = sessions.NewSession(p.store, p.name), sizeOf(p.name, seal.Size(len(plain)))
	p.session.Options, p.session.Values[contentKey{}] = j.options(), seal.Opened{Plain: plain}
	j.makeRoom()
	return p.session.Save(j.r, j.w)
}

// options take any proxy's word for HTTPS: a client that lies loses only its own cookies.
func (j *Jar) options() *sessions.Options {
	secure := j.store.settings.Secure || j.r.Header.Get("X-Forwarded-Proto") == "https"
	return &sessions.Options{Path: "/", MaxAge: maxAge, HttpOnly: true, Secure: secure, SameSite: http.SameSiteLaxMode}
}

func (j *Jar) drop(p *place) {
	j.places = slices.DeleteFunc(j.places, func(other *place) bool { return other == p })
	http.SetCookie(j.w, &http.Cookie{Name: p.name, Path: "/", MaxAge: -1})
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
	http.SetCookie(j.w, sessions.NewCookie(languageName, code, j.options()))
}
