package web

import (
	"net/http"
	"regexp"
	"strings"

	"github.com/labstack/echo/v4"
)

// stuckText is what a chat app may take for the end of a link: a full stop, a bracket, a Korean
// particle. It is another address instead if a Latin letter or a digit comes next, or Latin letters follow a slash.
const stuckText = `(?s:[^A-Za-z\p{Nd}/].*|/[/._-]*(?:[^A-Za-z\p{Nd}/._-][^A-Za-z]*)?)?$`

var (
	// unseen are the characters that an app puts inside a long link, so that it can wrap.
	unseen = regexp.MustCompile(`\p{Cf}`)
	// escapes undoes Markdown's backslash, the slash that a browser makes of it, and encoding twice.
	escapes = strings.NewReplacer(`\`, "", "/", "", "%5F", "_", "%5f", "_")
	// stuckToQuery finds text after the last parameter, where that is one that people pass on.
	stuckToQuery = regexp.MustCompile(`((?:^|&)(?:lang=[a-z]{2}|day=[\d-]{10}|length=\d+))(?:%[[:xdigit:]]{2}|[^\w&%])(?:%[[:xdigit:]]{2}|[^\d&%])*$`)
)

// Links knows where the address of each page ends, and so what is only stuck to it.
type Links struct {
	pages []link
}

// link has a group in its pattern for each variable part of its route.
type link struct {
	pattern *regexp.Regexp
	route   string
}

var variablePart = regexp.MustCompile(`:\w+|\*`)

// Add takes a route, with a pattern for each variable part. A route with any other part is no link.
func (l *Links) Add(route string, parts map[string]string) {
	l.AddShort(route, route, parts)
}

// AddShort leads from another address with the same variable parts. A phone may have begun either with a capital.
func (l *Links) AddShort(short, route string, parts map[string]string) {
	pattern := "^"
	for segment := range strings.FieldsFuncSeq(short, func(r rune) bool { return r == '/' }) {
		if strings.ContainsAny(segment, ":*") && parts[segment] == "" {
			return
		}
		pattern += "/" + segmentPattern(segment, parts[segment])
	}
	l.pages = append(l.pages, link{regexp.MustCompile(pattern + stuckText), route})
}

func segmentPattern(segment, variable string) string {
	if variable != "" {
		return "(" + variable + ")"
	}
	return "(?i:" + regexp.QuoteMeta(segment) + ")"
}

// Page returns the longest path of a page that path starts with, or "" if it is no link to one.
func (l Links) Page(path string) (page string) {
	path = unseen.ReplaceAllString(path, "")
	for _, known := range l.pages {
		if found := known.pageOf(path); len(found) > len(page) {
			page = found
		}
	}
	return page
}

func (l link) pageOf(path string) string {
	values := l.pattern.FindStringSubmatch(path)
	if values == nil {
		return ""
	}
	return variablePart.ReplaceAllStringFunc(l.route, func(string) string {
		values = values[1:]
		return escapes.Replace(values[0])
	})
}

// Mend leads a pasted link to its page. It redirects, so that the address bar holds one fit to pass on.
func (l Links) Mend(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if address, mended := l.mended(c); mended {
			return c.Redirect(http.StatusSeeOther, address)
		}
		return next(c)
	}
}

func (l Links) mended(c echo.Context) (address string, changed bool) {
	asked, method := c.Request().URL, c.Request().Method
	if method != http.MethodGet && method != http.MethodHead || asked.Path == c.Path() && asked.RawQuery == "" {
		return "", false
	}
	page, query := l.Page(asked.Path), stuckToQuery.ReplaceAllString(asked.RawQuery, "$1")
	changed = page != "" && (page != asked.EscapedPath() || query != asked.RawQuery)
	return strings.TrimSuffix(page+"?"+query, "?"), changed
}
