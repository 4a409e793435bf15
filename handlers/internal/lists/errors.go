package lists

import (
	"errors"
	"strings"

	"bridge/domain"
	"bridge/domain/fault"
	"bridge/domain/roster"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/web"
	"bridge/views/text"
)

var (
	errFileKind = fault.New(fault.Invalid, "the file is neither a workbook nor text")
	errEncoding = fault.New(fault.Invalid, "the text's encoding is not known")
	errEmpty    = fault.New(fault.Invalid, "the file is empty")
	errUnpacked = fault.New(fault.TooLarge, "the workbook unpacks to too much")
)

// Sentences word the errors of Read.
var Sentences = site.Sentences{
	errFileKind:         func(t *text.Catalog) string { return t.List.Errors.FileKind },
	errEncoding:         func(t *text.Catalog) string { return t.List.Errors.Encoding },
	errEmpty:            func(t *text.Catalog) string { return t.List.Errors.Empty },
	errUnpacked:         func(t *text.Catalog) string { return t.List.Errors.Unpacked },
	roster.ErrTooLong:   func(t *text.Catalog) string { return t.List.Errors.Rows },
	web.ErrListTooLarge: func(t *text.Catalog) string { return t.List.Errors.TooLarge },
}

// Explained gives a list's faults their sentences. Any other error stays as it is.
func Explained(err error) error {
	if faults, found := errors.AsType[roster.Faults](err); found {
		return unfit{faults}
	}
	return err
}

type unfit struct{ roster.Faults }

func (u unfit) Explain(t *text.Catalog) string {
	var sentences []string
	if u.People < u.Least {
		sentences = append(sentences, t.List.Errors.TooFew(u.Least))
	}
	if u.Entries > u.Most {
		sentences = append(sentences, t.List.Errors.TooMany(u.Entries, u.Most))
	}
	return strings.Join(append(sentences, TooLong(t, u.TooLong)...), " ")
}

// TooLong is the sentences that quote such names, or none.
func TooLong(t *text.Catalog, names []string) (quoted []string) {
	const mostQuoted = 16
	for _, name := range names[:min(len(names), mostQuoted)] {
		quoted = append(quoted, "“"+domain.Shorten(name, domain.MaxNicknameLength+1, 2*domain.MaxNicknameBytes)+"”")
	}
	if quoted == nil {
		return nil
	}
	return []string{t.Errors.LongName, strings.Join(quoted, ", ") + "."}
}
