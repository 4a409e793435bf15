package cookies

import "bridge/handlers/internal/format"

// Cookie is a sealed cookie session that holds one T.
type Cookie[T any] struct {
	name   string
	format format.Format[T]
}

// Register declares a cookie. Call it only to initialise a package-level variable.
func Register[T any](name string, stored format.Format[T]) Cookie[T] {
	cookieNames = append(cookieNames, name)
	return Cookie[T]{name: name, format: stored}
}

// Load returns the zero T when the cookie is missing or unreadable.
func (c Cookie[T]) Load(jar *Jar) (none T) {
	value, err := c.read(jar)
	if err != nil {
		return none
	}
	return value
}

func (c Cookie[T]) read(jar *Jar) (T, error) {
	return c.format.Decode(jar.open(c.name).Plain)
}

// Save must come before the reply's body.
func (c Cookie[T]) Save(jar *Jar, value T) error {
	return jar.seal(c.name, c.format.Encode(value))
}

// Delete has the browser drop the cookie, if it holds one.
func (c Cookie[T]) Delete(jar *Jar) error {
	if !jar.holds(c.name) {
		return nil
	}
	return jar.drop(c.name)
}
