package handlers_test

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"net/http/httputil"
	"slices"
	"strings"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
	"bridge/static"
)

// linkedFiles leaves out what is in a template, which a browser does not load.
func linkedFiles(page *playtest.Page) (paths []string) {
	for _, element := range page.Find("link[href], script[src], img[src]").Not("template *").EachIter() {
		paths = append(paths, element.AttrOr("href", element.AttrOr("src", "")))
	}
	return paths
}

// weigh counts the headers too.
func weigh(reply *playtest.Page) int {
	headers, _ := httputil.DumpResponse(reply.Expect(200).Response, false)
	return len(headers) + len(reply.HTML)
}

func TestAFirstLoadIsUnder22KBIn5Requests(t *testing.T) {
	t.Parallel()
	expectFirstLoad(t, "/", 22_000, 5)
}

func TestTheDrawsFormIsUnder25KB(t *testing.T) {
	t.Parallel()
	expectFirstLoad(t, "/draw", 25_000, 6)
}

// The host's browser goes from the form through every beat of the show, and loads each file once.
func TestADrawIsUnder55KBByItsEnd(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	form := c.host.Get("/draw")
	show := sendDraw(c.host, "players", colleagues)
	c.path = show.Response.Request.URL.Path
	paths, total := slices.Concat(linkedFiles(form), linkedFiles(show), []string{"/draw", c.path}), 0
	c.host.Header.Set("Accept-Encoding", "gzip")
	for _, path := range slices.Compact(slices.Sorted(slices.Values(paths))) {
		total += weigh(c.host.Get(path))
	}
	events, wire := c.listenPacked(c.host, "?view=screen&brief=1")
	for c.await(events, ""); show.Scene() == "draw-show"; c.await(events, "") {
		c.wait(cueOf(t, show).Lasts * time.Millisecond)
		show = c.bigScreen()
	}
	if t.Logf("%d bytes, and %d of events", total, wire.Len()); total+wire.Len() >= 55_000 {
		t.Error("want under 55,000 in all")
	}
}

func expectFirstLoad(t *testing.T, page string, bytes, requests int) {
	for _, language := range []string{"ko", "en"} {
		player := newPlayer(t, "U")
		player.Header.Set("Accept-Language", language)
		paths, total := append(linkedFiles(player.Get(page)), page), 0
		player.Header.Set("Accept-Encoding", "gzip")
		for _, path := range paths {
			size := weigh(player.Get(path))
			total += size
			t.Logf("%s: %d bytes", path, size)
		}
		if t.Logf("%s: %d bytes in %d requests", language, total, len(paths)); total >= bytes || len(paths) > requests {
			t.Errorf("want under %d bytes, headers included, in at most %d requests", bytes, requests)
		}
	}
}

func TestOnlyAFilesTrueAddressIsCachedForEver(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for _, file := range static.Files {
		header := player.Get(file.Path + "?lang=en").Expect(200).Response.Header
		equal(t, header.Get("Cache-Control"), "public, max-age=31536000, immutable")
		equal(t, header.Get("Set-Cookie"), "")
		equal(t, player.Get("/static/older/"+file.Name).Expect(200).Response.Header.Get("Cache-Control"), "no-store")
	}
}

func TestPagesAndFilesAreCompressedOnlyOnRequest(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for _, path := range []string{"/help", "/nowhere", static.Stylesheet.Path, static.Script.Path} {
		player.Header.Set("Accept-Encoding", "br, gzip;q=0")
		plain := player.Get(path)
		player.Header.Set("Accept-Encoding", "br, GZIP;q=0.5")
		packed := player.Get(path)
		reader, err := gzip.NewReader(strings.NewReader(packed.HTML))
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		unpacked, _ := io.ReadAll(reader)
		equal(t, string(unpacked), plain.HTML)
		equal(t, plain.Response.Header.Get("Vary")+" "+packed.Response.Header.Get("Content-Encoding"), "Accept-Encoding gzip")
	}
}

func TestOnlyTheAnswerToAPressGoesUncompressed(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	board := begin(player, "3")
	player.Header.Set("Accept-Encoding", "gzip")
	player.Header.Set("HX-Request", "true")
	equal(t, board.Press("U").Response.Header.Get("Content-Encoding"), "")
	equal(t, player.Get("/").Response.Header.Get("Content-Encoding"), "gzip")
}

func TestTheManifestsIconsExist(t *testing.T) {
	t.Parallel()
	var manifest struct{ Icons []struct{ Src, Type string } }
	player := newPlayer(t, "U")
	if err := json.Unmarshal([]byte(player.Get(static.Manifest.Path).HTML), &manifest); err != nil || len(manifest.Icons) == 0 {
		t.Fatalf("%+v, %v", manifest, err)
	}
	for _, icon := range manifest.Icons {
		equal(t, player.Get(icon.Src).Expect(200).Response.Header.Get("Content-Type"), icon.Type)
	}
}
