package web

import (
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/url"
	"strings"
	"unicode/utf8"

	"bridge/domain/fault"
)

// MaxList is the most bytes of a form that holds a list of people.
const MaxList = 2 << 20

// The fields that hold such a list.
const (
	ListField = "players"
	FileField = "file"
)

// ErrListTooLarge is ErrTooLarge on a route that takes lists.
var ErrListTooLarge = fault.New(fault.TooLarge, "the list is too large")

// Upload is the file of a form. It is the zero value if none was chosen.
type Upload struct {
	Name string
	Data []byte
}

// TakeLists says whether the form may be multipart, and as large as MaxList.
func (r *Request) TakeLists(takes bool) {
	r.lists = takes
}

// SentList reports whether the form holds a list.
func (r *Request) SentList() bool {
	return r.Sent(ListField, FileField)
}

// Upload returns the file that was sent.
func (r *Request) Upload() Upload {
	return r.upload
}

func (r *Request) limit() (bytes int64, refusal error) {
	if r.lists {
		return MaxList, ErrListTooLarge
	}
	return maxBody, ErrTooLarge
}

func (r *Request) boundary() string {
	if !r.lists || r.sentAsForm() {
		return ""
	}
	_, parameters, _ := mime.ParseMediaType(r.raw.Header.Get("Content-Type")) // One that is malformed has no boundary.
	return parameters["boundary"]
}

// parseParts stands in for ReadForm, which stops at 1,000 parts: a reading has a box to tick for each person.
func (r *Request) parseParts(parts *multipart.Reader) error {
	r.form = url.Values{}
	for {
		part, err := parts.NextPart()
		if err != nil || r.addPart(part) != nil {
			return malformedIf(!errors.Is(err, io.EOF))
		}
	}
}

func (r *Request) addPart(part *multipart.Part) error {
	data, err := io.ReadAll(part)
	if part.FormName() == FileField && (len(data) > 0 || part.FileName() != "") {
		r.upload, data = Upload{Name: strings.ToValidUTF8(part.FileName(), ""), Data: data}, nil
	}
	r.form.Add(part.FormName(), string(data))
	return malformedIf(err != nil || !utf8.Valid(data))
}
