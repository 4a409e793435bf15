package lists

import (
	"archive/zip"
	"bytes"
	"cmp"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"github.com/wlynxg/chardet/consts"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"bridge/views/reading"
)

// encodings are those in which Korean Excel saves text, besides UTF-8.
var encodings = map[string]encoding.Encoding{
	consts.EucKr:   korean.EUCKR,
	consts.CP949:   korean.EUCKR,
	consts.UTF16Le: unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	consts.UTF16Be: unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

// sheetsOf returns at least one.
func sheetsOf(file []byte) ([]reading.Sheet, error) {
	if archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file))); err == nil {
		return workbookOf(file, archive)
	}
	if !strings.HasPrefix(http.DetectContentType(file), "text/plain") || bytes.HasPrefix(file, []byte(`{\rtf`)) {
		return nil, errFileKind
	}
	text, err := decode(file)
	return []reading.Sheet{{Title: reading.OnlySheet, Text: text}}, err
}

func decode(file []byte) (string, error) {
	text, err := cmp.Or(encodings[chardet.Detect(file).Encoding], encoding.Nop).NewDecoder().Bytes(file)
	if err != nil || !utf8.Valid(text) {
		return "", errEncoding
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return "", errEmpty
	}
	return string(text), nil
}
