package web

import (
	"net/url"
	"strings"
	"testing"
)

func FuzzAnAddressNeverLeavesTheSite(f *testing.F) {
	for _, link := range []string{"", "/daily?day=1&lang=en", "https://other.test//other.test", `/\other.test`, "///a", "a:b", "/%2F/a", "/\t/a"} {
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, link string) {
		written := ParseAddress(link).String()
		parsed, err := url.Parse(written)
		if err != nil || parsed.Host != "" || parsed.Scheme != "" || strings.HasPrefix(written, "//") || strings.Contains(parsed.EscapedPath(), `\`) {
			t.Errorf("%q became %q (%v), want a path on the site", link, written, err)
		}
	})
}
