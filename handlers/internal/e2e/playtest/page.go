package playtest

import (
	"bytes"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/PuerkitoBio/goquery"
)

// Page is a reply, as it stays open in a tab.
type Page struct {
	Response *http.Response
	HTML     string

	player   *Player
	document func() (*goquery.Document, error) // Parsed at first need, which many pages never meet.
}

func (p *Player) read(response *http.Response) *Page {
	body, err := io.ReadAll(response.Body)
	p.must(err)
	document := sync.OnceValues(func() (*goquery.Document, error) { return goquery.NewDocumentFromReader(bytes.NewReader(body)) })
	return &Page{Response: response, HTML: string(body), player: p, document: document}
}

// Find returns what selector finds.
func (p *Page) Find(selector string) *goquery.Selection {
	document, err := p.document()
	p.player.must(err)
	return document.Find(selector)
}

// Read returns the text of what selector finds, with white space collapsed.
func (p *Page) Read(selector string) string {
	return strings.Join(strings.Fields(p.Find(selector).Text()), " ")
}

// Has reports whether selector finds anything.
func (p *Page) Has(selector string) bool {
	return p.Find(selector).Length() > 0
}

// Shows stops the test unless each selector finds something.
func (p *Page) Shows(selectors ...string) *Page {
	p.player.t.Helper()
	for _, selector := range selectors {
		if !p.Has(selector) {
			p.player.t.Fatalf("no %s on the page: %s", selector, p.Read("body"))
		}
	}
	return p
}

// Lacks stops the test if any selector finds something.
func (p *Page) Lacks(selectors ...string) *Page {
	p.player.t.Helper()
	for _, selector := range selectors {
		if p.Has(selector) {
			p.player.t.Fatalf("want no %s, got one saying %q", selector, p.Read(selector))
		}
	}
	return p
}

// Map returns the text map.
func (p *Page) Map() string {
	return p.Find("pre#map").Text()
}

// Expect stops the test unless the page has the status and says each of the sentences.
func (p *Page) Expect(status int, sentences ...string) *Page {
	p.player.t.Helper()
	unsaid := func(sentence string) bool { return !strings.Contains(p.Read("body"), sentence) }
	if p.Response.StatusCode != status || slices.ContainsFunc(sentences, unsaid) {
		p.player.t.Fatalf("want %d saying %q, got %d: %s", status, sentences, p.Response.StatusCode, p.Read("body"))
	}
	return p
}

// Fields returns the hidden inputs of the form that selector finds, overlaid with name, value pairs.
func (p *Page) Fields(selector string, pairs ...string) url.Values {
	fields := url.Values{}
	for _, input := range p.Find(selector).First().Find("input[type=hidden]").EachIter() {
		fields.Set(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	for i := 0; i < len(pairs); i += 2 {
		fields.Set(pairs[i], pairs[i+1])
	}
	return fields
}

// SubmitForm sends the form that selector finds, with name, value pairs filled in.
func (p *Page) SubmitForm(selector string, pairs ...string) *Page {
	p.player.t.Helper()
	action, ok := p.Find(selector).Filter("[method=post]").Attr("action")
	if !ok {
		p.player.t.Fatalf("no %s to post on: %s", selector, p.Read("body"))
	}
	return p.player.Post(action, p.Fields(selector, pairs...))
}

// Submit sends the page's first form.
func (p *Page) Submit(pairs ...string) *Page {
	p.player.t.Helper()
	return p.SubmitForm("form", pairs...)
}

var fieldOfKey = map[rune]string{'U': "move", 'D': "move", 'R': "command", 'Q': "command"}

// Press plays keys such as "UDRQ", each of which must be accepted.
func (p *Page) Press(keys string) *Page {
	p.player.t.Helper()
	for _, key := range keys {
		p = p.Submit(fieldOfKey[key], string(key)).Expect(http.StatusOK)
	}
	return p
}

// Cross plays an unknown bridge with a perfect memory, guessing U first. It returns the
// result, and the path that held.
func (p *Page) Cross() (result *Page, path string) {
	p.player.t.Helper()
	return p.CrossFrom("")
}

// CrossFrom is Cross for a player who stands at the end of path.
func (p *Page) CrossFrom(path string) (*Page, string) {
	p.player.t.Helper()
	for !p.Has("#result") {
		p, path = p.Press("U"), path+"U"
		if p.Has("[name=command]") {
			path = path[:len(path)-1] + "D"
			p = p.Press("R" + path)
		}
	}
	return p, path
}
