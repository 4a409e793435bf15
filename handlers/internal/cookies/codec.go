package cookies

import (
	"errors"

	"bridge/handlers/internal/seal"
)

// contentKey is the one key of a session's values; it maps to a seal.Opened.
type contentKey struct{}

var errSessionShape = errors.New("not the values of a session of ours")

// codec stands in for gorilla's own, whose gob encoding is slow, gives away the bridge
// through the cookie's length, and expires values by the clock.
type codec struct {
	box seal.Box
}

func (c codec) Encode(_ string, session any) (string, error) {
	values, _ := session.(map[any]any)
	content, ok := values[contentKey{}].(seal.Opened)
	if !ok {
		return "", errSessionShape
	}
	return c.box.Seal(content.Plain), nil
}

func (c codec) Decode(_, sealed string, session any) (err error) {
	values, ok := session.(*map[any]any)
	if !ok {
		return errSessionShape
	}
	(*values)[contentKey{}], err = c.box.Open(sealed)
	return err
}
