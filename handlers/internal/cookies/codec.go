package cookies

import "bridge/handlers/internal/seal"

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
