package live

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// The pieces that Excel, in English or Korean, reads as part of a number, a sum of money, a date or a time.
const (
	months     = `jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?`
	valuePiece = `(\de[+-]?\d|\d ?[ap]m\b|\d [ap]\b|[\d\s.,:/%()+\-\\년월일시분초\p{Sc}]|오전|오후|[ap]m\b|` + months + `)`
)

var (
	formulaOrConstant = regexp.MustCompile(`^[=+\-@]|^(true|false|#n/a|#[a-z/0]+[!?])$`)
	valuePieces       = regexp.MustCompile(`^` + valuePiece + `+$`)
)

// asText keeps a spreadsheet from running a name as a formula, or turning it into a number or a date.
// East Asian ones take full-width signs and digits too.
func asText(name string) string {
	plain := strings.ToLower(norm.NFKC.String(name))
	if formulaOrConstant.MatchString(plain) || valuePieces.MatchString(plain) && strings.ContainsAny(plain, "0123456789") {
		return "'" + name
	}
	return name
}
