package format

import "unicode/utf8"

// Nickname stores the name that a player goes by: the version byte, then UTF-8.
var Nickname = Format[string]{Encode: encodeNickname, Decode: decodeNickname, Lasting: true}

// Address stores which of a laptop's addresses its host chose for the QR code. It is text too.
var Address = Nickname

func encodeNickname(name string) []byte {
	return append([]byte{version1}, name...)
}

func decodeNickname(data []byte) (string, error) {
	if len(data) == 0 || data[0] != version1 || !utf8.Valid(data[1:]) {
		return "", ErrLayout
	}
	return string(data[1:]), nil
}
