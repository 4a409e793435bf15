package browser

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

const (
	shareStatus   = `$(".offer output").textContent.slice(0, 7)`
	shareSelected = `getSelection().toString() == $("#share").textContent`
)

func crossed(b *tab) *tab {
	return b.begin("3").keys("uuu").expectBoard("crossed", "UUU")
}

func TestCopyPutsTheResultOrTheLinkOnTheClipboard(t *testing.T) {
	b, _ := open(t, "U")
	b.must(proto.BrowserGrantPermissions{
		Permissions: []proto.BrowserPermissionType{"clipboardReadWrite", "clipboardSanitizedWrite"}, BrowserContextID: b.profile.BrowserContextID,
	}.Call(b.profile))
	crossed(b).click(".copy").expect(shareStatus, "복사했어요.")
	b.expect(`await navigator.clipboard.readText() == $("#share").textContent`, "true")
	b.click(".offer + .offer .copy").expect(`await navigator.clipboard.readText() == $("#challenge").href`, "true")
}

func TestOnPlainHTTPTheTextIsSelectedInstead(t *testing.T) {
	b, _ := open(t, "U")
	b.site = strings.Replace(b.site, "127.0.0.1", lanName, 1)
	crossed(b).expect(`$(".share-sheet").checkVisibility()`, "false")
	b.click(".copy").expect(shareStatus, "이 브라우저에").expect(shareSelected, "true")
}

func TestARefusedCopyOrShareIsNotClaimed(t *testing.T) {
	b, _ := open(t, "U")
	b.MustEvalOnNewDocument(`navigator.share = navigator.clipboard.writeText = async (data) => {
		window.offered = data; throw new DOMException("refused", window.reason); }`)
	crossed(b).read(`window.reason = "AbortError"`)
	b.click(".share-sheet").expect(`window.offered?.text == $("#share").textContent`, "true").expect(shareStatus, "")
	for _, button := range []string{".share-sheet", ".copy"} {
		b.visit("/").read(`window.reason = "NotAllowedError"`)
		b.click(button).expect(shareStatus, "이 브라우저에").expect(shareSelected, "true")
	}
}
