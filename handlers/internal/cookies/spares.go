package cookies

import (
	"errors"
	"slices"

	"bridge/handlers/internal/format"
)

// WithSpares is a cookie that is never written over while it cannot be opened, as when the server
// runs for a while with another secret. What is saved meanwhile goes into a spare cookie beside
// it. Each secret takes one place, and there are only three, because all cookies must fit into
// a request: with every place locked, the last gives way.
type WithSpares[T any] []Cookie[T]

// RegisterWithSpares declares the cookie and its spares.
func RegisterWithSpares[T any](name string, stored format.Format[T]) WithSpares[T] {
	return WithSpares[T]{Register(name, stored), Register(name+"_2", stored), Register(name+"_3", stored)}
}

// Load returns every value that opens, for the caller to add up.
func (w WithSpares[T]) Load(jar *Jar) (values []T) {
	for _, place := range w {
		if value, err := place.read(jar); err == nil {
			values = append(values, value)
		}
	}
	return values
}

// Save takes the place of all that Load returned.
func (w WithSpares[T]) Save(jar *Jar, value T) (err error) {
	free := slices.DeleteFunc(slices.Clone(w), func(place Cookie[T]) bool { return place.locked(jar) })
	if len(free) == 0 {
		return w[len(w)-1].Save(jar, value)
	}
	for _, addedUp := range free[1:] {
		err = errors.Join(err, addedUp.Delete(jar))
	}
	return errors.Join(err, free[0].Save(jar, value))
}

// Locked reports that the browser holds more than Load can return.
func (w WithSpares[T]) Locked(jar *Jar) bool {
	return slices.ContainsFunc(w, func(place Cookie[T]) bool { return place.locked(jar) })
}

func (c Cookie[T]) locked(jar *Jar) bool {
	_, err := c.read(jar)
	return err != nil && jar.holds(c.name)
}
