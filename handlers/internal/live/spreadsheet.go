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
	formulaOrConstant = regexp.MustCompile(`^["\s]*[=+\-@]|^(true|false|#n/a|#[a-z/0]+[!?])$`)
	valuePieces       = regexp.MustCompile(`^` + valuePiece + `+$`)
	// A spreadsheet shows such a number just as it is written, so it still matches a class roll.
	plainNumber = regexp.MustCompile(`^(0|[1-9]\d{0,10})$`)
	// Where a spreadsheet splits on semicolons, what follows one begins a cell, whatever quotes the field is in.
	laterFormula = regexp.MustCompile(`(;[\s"]*)([=+\-@＝＋－＠])`)
)

// asText keeps a spreadsheet from running a name as a formula, or changing it into another number or a date.
// East Asian ones take full-width signs and digits too.
func asText(name string) string {
	plain := strings.ToLower(norm.NFKC.String(name))
	converted := valuePieces.MatchString(plain) && strings.ContainsAny(plain, "0123456789") && !plainNumber.MatchString(name)
	if name = laterFormula.ReplaceAllString(name, "$1'$2"); converted || formulaOrConstant.MatchString(plain) {
		return "'" + name
	}
	return name
}
