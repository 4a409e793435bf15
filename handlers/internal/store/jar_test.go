package store

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"bridge/handlers/internal/store/format"
)

var (
	passing = Register("passing", format.Format[string]{Encode: format.Nickname.Encode, Decode: format.Nickname.Decode})
	kept    = Register("kept", format.Nickname)
)

// browser holds cookies by name.
type browser map[string]string

// visit returns the size of the reply's cookies.
func (b browser) visit(t *testing.T, secrets string, act func(*Jar) error) (sent int) {
	t.Helper()
	request, reply := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
	for _, name := range slices.Sorted(maps.Keys(b)) {
		request.AddCookie(&http.Cookie{Name: name, Value: b[name]})
	}
	if err := act(NewStore(Settings{Secrets: strings.Fields(secrets)}).Jar(reply, request)); err != nil {
		t.Fatal(err)
	}
	for _, cookie := range reply.Result().Cookies() {
		if b[cookie.Name], sent = cookie.Value, sent+len(cookie.String()); cookie.MaxAge < 0 {
			delete(b, cookie.Name)
		}
	}
	return sent
}

func (b browser) save(t *testing.T, secrets string, cookie Cookie[string], value string) {
	t.Helper()
	b.visit(t, secrets, func(jar *Jar) error { return cookie.Save(jar, value) })
}

func (b browser) expect(t *testing.T, secrets string, cookie Cookie[string], want string) {
	t.Helper()
	b.visit(t, secrets, func(jar *Jar) error {
		if got := cookie.Load(jar); got != want {
			t.Errorf("%s under %q: got %.20q, want %.20q", cookie.name, secrets, got, want)
		}
		return nil
	})
}

func TestEachSecretKeepsItsOwnValue(t *testing.T) {
	b, secrets := browser{}, strings.Fields("a b c d e f")
	for _, secret := range slices.Concat(secrets, secrets) {
		b.save(t, secret, kept, "of "+secret)
	}
	b.visit(t, "c", func(jar *Jar) error { kept.Delete(jar); return nil })
	b.expect(t, "c", kept, "")
	for _, secret := range slices.Delete(secrets, 2, 3) {
		b.expect(t, secret, kept, "of "+secret)
	}
	if len(b) != 5 {
		t.Errorf("the browser holds %v", b)
	}
}

func TestAFullJarGivesUpOtherSecretsGamesBeforeTheirRecords(t *testing.T) {
	b, large := browser{}, strings.Repeat("x", 1000)
	for n := range 9 {
		secret := fmt.Sprint(n)
		b.save(t, secret, passing, large)
		b.save(t, secret, kept, large)
		b.expect(t, secret, passing, large)
		b.expect(t, secret, kept, large)
		b.expect(t, "0", kept, large)
		size := 0
		for name, value := range b {
			size += len(name + "=" + value + "; ")
		}
		if size > MostHeld {
			t.Fatalf("%d bytes with %d secrets", size, n+1)
		}
	}
	b.expect(t, "0", passing, "")
}

func TestRefreshingLeavesForTheNextReplyWhatDoesNotFit(t *testing.T) {
	b, large := browser{}, strings.Repeat("x", 1500)
	b.save(t, "old", passing, large)
	b.save(t, "old", kept, large)
	for reply, wanted := range []bool{true, true, false} {
		if sent := b.visit(t, "new old", (*Jar).Refresh); sent > mostRenewed || sent > 0 != wanted {
			t.Errorf("reply %d sends %d bytes", reply+1, sent)
		}
	}
	b.expect(t, "new", passing, large)
	b.expect(t, "new", kept, large)
}
