package handlers_test

import (
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"unicode/utf8"

	"bridge/handlers/internal/e2e/playtest"
)

// FuzzRequest reaches every reader of a request: the form, the headers, and cookies, links and codes before unsealing.
func FuzzRequest(f *testing.F) {
	stored := readSamples(f)
	var cookies []string
	for name, value := range stored.Cookies {
		cookies = append(cookies, name+"="+value)
	}
	paths := append([]string{"/c/"}, pagePaths...)
	for i := range paths {
		for _, body := range []string{"", "length=５&players=a%2Cb", "move=U&move=D&game=50c9&turn=0", "code=" + stored.Code, "%zz"} {
			f.Add(uint8(i), stored.Token, body, strings.Join(cookies, "; "), "ko;q=0.5, gzip;q=0")
		}
	}
	site := playtest.Open(f, playtest.Config("UDD"))
	f.Fuzz(func(t *testing.T, path uint8, tail, body, cookie, accept string) {
		for _, method := range []string{"GET", "POST"} {
			request := httptest.NewRequest(method, "/", strings.NewReader(body))
			request.URL = &url.URL{Path: strings.Replace(paths[int(path)%len(paths)], "/c/", "/c/"+tail, 1), RawQuery: tail}
			request.Header = map[string][]string{
				"Content-Type": {"application/x-www-form-urlencoded"}, "Hx-Request": {"true"},
				"Cookie": {cookie}, "Accept-Language": {accept}, "Accept-Encoding": {accept},
			}
			reply := httptest.NewRecorder()
			site.ServeHTTP(reply, request)
			if html := reply.Body.String(); reply.Code >= 500 || !utf8.ValidString(html) || strings.Contains(html, "<script") {
				t.Fatalf("%s %s: %d %s", method, request.URL, reply.Code, html)
			}
		}
	})
}
