package format

// ShownRooms are the codes of the latest rooms whose big screen a browser has opened, the newest first.
type ShownRooms [4][8]byte

// Screens stores ShownRooms as they are laid out.
var Screens = fixedWidth(func(shown ShownRooms) ShownRooms { return shown })

func (s ShownRooms) restore() (ShownRooms, error) {
	return s, nil
}

// With puts a room first, and forgets the oldest.
func (s ShownRooms) With(code [8]byte) ShownRooms {
	return ShownRooms{code, s[0], s[1], s[2]}
}
