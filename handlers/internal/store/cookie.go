package store

import (
	"errors"
	"slices"

	"bridge/handlers/internal/store/format"
)

// Cookie is a sealed cookie session that holds one T.
type Cookie[T any] struct {
	name   string
	format format.Format[T]
}

// Register declares a cookie. Call it only to initialise a package-level variable.
func Register[T any](name string, stored format.Format[T]) Cookie[T] {
	cookie := Cookie[T]{name: name, format: stored}
	for _, name := range cookie.names() {
		lasting[name] = stored.Lasting
	}
	refreshers = append(refreshers, cookie.refresh)
	return cookie
}

func (c Cookie[T]) names() []string {
	return append([]string{c.name}, c.format.Siblings...)
}

// Load adds up every place that opens, and what an earlier release kept. With none it returns the zero T.
func (c Cookie[T]) Load(jar *Jar) T {
	return c.format.Join(c.values(jar))
}

func (c Cookie[T]) values(jar *Jar) (values []T) {
	for _, place := range jar.opened(c.name) {
		if value, err := c.format.Decode(place.content().Plain); err == nil {
			values = append(values, value)
		}
	}
	return append(values, c.format.Upgraded(jar.content)...)
}

// Save takes the place of all that Load read. It must come before the reply's body.
func (c Cookie[T]) Save(jar *Jar, value T) error {
	place := jar.placeFor(c.name)
	for _, other := range jar.opened(c.names()...) {
		if other != place {
			jar.drop(other)
		}
	}
	return jar.seal(place, c.format.Encode(value))
}

// Delete has the browser drop all that Load read.
func (c Cookie[T]) Delete(jar *Jar) {
	for _, place := range jar.opened(c.names()...) {
		jar.drop(place)
	}
}

// Locked reports that the browser also holds the cookie under another secret.
func (c Cookie[T]) Locked(jar *Jar) bool {
	return slices.ContainsFunc(jar.held(), func(p *place) bool { return slices.Contains(c.names(), ownerOf(p.name)) && !p.opens() })
}

// Renew starts the cookie's life afresh, if there is one and the reply has room for it.
func (c Cookie[T]) Renew(jar *Jar) error {
	if values := c.values(jar); len(values) > 0 && jar.replyHasRoom(jar.opened(c.names()...)) {
		return c.Save(jar, c.format.Join(values))
	}
	return nil
}

// refresh renews a cookie that an older secret sealed or an earlier release wrote.
func (c Cookie[T]) refresh(jar *Jar) error {
	places := jar.opened(c.names()...)
	if len(places) == 0 {
		return nil // Looking for an old history takes 24 KB of stack, which a connection then keeps.
	}
	stale := slices.ContainsFunc(places, func(p *place) bool { return p.content().Stale })
	if stale || len(places) > 1 || len(c.format.Upgraded(jar.content)) > 0 {
		return c.Renew(jar)
	}
	return nil
}

// Refresh brings cookies to the first secret and to today's formats: as many as fit in this reply, and the rest in later ones.
func (j *Jar) Refresh() (err error) {
	for _, refresh := range refreshers {
		err = errors.Join(err, refresh(j))
	}
	return err
}
